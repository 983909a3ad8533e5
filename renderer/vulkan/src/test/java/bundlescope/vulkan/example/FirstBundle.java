package bundlescope.vulkan.example;

import bundlescope.vulkan.VulkanAdapter;
import bundlescope.vulkan.VulkanOptions;
import bundlescope.vulkan.device.NoDeviceException;
import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.descriptor.*;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.type.*;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/// Records a bundle, runs it and reads a pixel back, with nothing but the modules `webgpu` and `vulkan`.
public final class FirstBundle {
    private static final TextureFormat FORMAT = TextureFormat.RGBA8UNORM;
    private static final String SHADER = """
            @vertex fn vs(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
              let corners = array(vec2f(0, 1), vec2f(-1, -1), vec2f(1, -1));
              return vec4f(corners[i], 0, 1);
            }
            @fragment fn fs() -> @location(0) vec4f { return vec4f(0, 0.4, 1, 1); }
            """;

    private FirstBundle() {}

    public static void main(String[] args) throws NoDeviceException {
        try (var adapter = VulkanAdapter.open(VulkanOptions.defaults());
                var device = GpuDevice.open(adapter, DeviceDescriptor.DEFAULT, Mode.NATIVE)) {
            device.onError(error -> System.err.println(error.message()));
            try (GpuRenderBundle bundle = record(device)) {
                System.out.println(Arrays.toString(middlePixel(device, bundle)));
            }
        }
    }

    public static GpuRenderBundle record(GpuDevice device) {
        var module = device.createShaderModule(new ShaderModuleDescriptor("triangle", SHADER));
        var pipeline = device.createRenderPipeline(new RenderPipelineDescriptor(
                "triangle",
                null, // layout: "auto"
                new VertexState(module, "vs", Map.of(), List.of()),
                PrimitiveState.DEFAULT,
                null, // no depth or stencil
                MultisampleState.DEFAULT,
                new FragmentState(
                        module, "fs", Map.of(), List.of(new ColorTargetState(FORMAT, null, ColorWrite.ALL)))));
        var recorder = device.createRenderBundleEncoder(
                new RenderBundleEncoderDescriptor("", List.of(FORMAT), null, 1, false, false));
        recorder.setPipeline(pipeline);
        recorder.draw(3, 1, 0, 0);
        return recorder.finish("triangle");
    }

    /// Runs the bundle in a pass of 64 by 64 pixels, and returns the red, green, blue and alpha in the middle.
    public static int[] middlePixel(GpuDevice device, GpuRenderBundle bundle) {
        var size = new Extent3D(64, 64, 1);
        var target = device.createTexture(
                new TextureDescriptor("target", size, FORMAT, TextureUsage.RENDER_ATTACHMENT | TextureUsage.COPY_SRC));
        var pixels = device.createBuffer(
                new BufferDescriptor("pixels", 64 * 256, BufferUsage.MAP_READ | BufferUsage.COPY_DST));

        var encoder = device.createCommandEncoder("");
        var pass = encoder.beginRenderPass(
                new RenderPassDescriptor("", List.of(new RenderPassColorAttachment(target, Color.TRANSPARENT)), null));
        pass.executeBundles(List.of(bundle));
        pass.end();
        encoder.copyTextureToBuffer(
                new TexelCopyTextureInfo(target), new TexelCopyBufferInfo(0, 256L, null, pixels), size);
        device.queue().submit(List.of(encoder.finish("")));

        pixels.mapAsync(MapMode.READ, 0, GpuDevice.UNSET);
        int texel = pixels.getMappedRange(32 * 256 + 32 * 4, 4).get(ValueLayout.JAVA_INT_UNALIGNED, 0);
        return new int[] {texel & 0xFF, texel >> 8 & 0xFF, texel >> 16 & 0xFF, texel >>> 24};
    }
}
