package bundlescope.debugger.resource;

import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.Scratch;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.Dispatch;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.descriptor.BindGroupDescriptor;
import bundlescope.webgpu.descriptor.BindGroupEntry;
import bundlescope.webgpu.descriptor.BufferDescriptor;
import bundlescope.webgpu.descriptor.ComputePipelineDescriptor;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.Origin3D;
import bundlescope.webgpu.descriptor.ProgrammableStage;
import bundlescope.webgpu.descriptor.ShaderModuleDescriptor;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.descriptor.TextureDescriptor;
import bundlescope.webgpu.descriptor.TextureViewDescriptor;
import bundlescope.webgpu.pipeline.GpuComputePipeline;
import bundlescope.webgpu.pipeline.GpuShaderModule;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.resource.GpuTextureView;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.TextureAspect;
import bundlescope.webgpu.type.TextureDimension;
import bundlescope.webgpu.type.TextureUsage;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Reads texels of any format as the device holds them now. Plain 8-bit colours are copied. All else goes through a
/// shader, so that the GPU decodes compressed, packed, depth and multisampled texels, and no decoder is written here.
public final class TexelReader {
    private static final int TEXEL_BYTES = 16;
    private static final int HEADER_BYTES = 16;
    private static final int GROUP_SIDE = 8;

    private static final String FIRST = "textureLoad(image, at, 0)";
    private static final String MEAN =
            "(textureLoad(image, at, 0) + textureLoad(image, at, 1) + textureLoad(image, at, 2) + textureLoad(image, at, 3)) / 4";

    private final CapturedFrame frame;
    private final GpuDevice device;
    private final Map<String, GpuComputePipeline> pipelines = new HashMap<>();

    private TexelReader(CapturedFrame frame) {
        this.frame = frame;
        device = frame.device();
    }

    public static TexelReader of(CapturedFrame frame) {
        return frame.tool(TexelReader.class, TexelReader::new);
    }

    public Texels read(Surface surface) {
        return read(surface, 0, 0, surface.width(), surface.height());
    }

    public Texels read(Surface surface, int x, int y, int width, int height) {
        return read(surface, x, y, width, height, MEAN);
    }

    /// For an image of numbers, whose samples must not be averaged.
    public Texels readFirstSample(Surface surface) {
        return read(surface, 0, 0, surface.width(), surface.height(), FIRST);
    }

    private Texels read(Surface surface, int x, int y, int width, int height, String ofSamples) {
        if (surface.texture().sampleCount() > 1 || !Texels.isBytes(surface.format())) {
            return new Texels(
                    width,
                    height,
                    surface.format(),
                    decode(surface, shaderFor(surface, ofSamples), x, y, width, height));
        }
        int[] words = new int[width * height];
        var source = new TexelCopyTextureInfo(
                surface.texture(), surface.mip(), new Origin3D(x, y, surface.layer()), TextureAspect.ALL);
        frame.backend().readTexture(source, new Extent3D(width, height, 1), MemorySegment.ofArray(words));
        return new Texels(width, height, surface.format(), words);
    }

    private int[] decode(Surface surface, String shader, int x, int y, int width, int height) {
        long bytes = HEADER_BYTES + (long) width * height * TEXEL_BYTES;
        if (bytes > Limit.MAX_STORAGE_BUFFER_BINDING_SIZE.defaultValue()) {
            throw Scratch.refusal(
                    "An image of this format is shown up to 8 million texels. Choose a smaller mip level.");
        }
        GpuTexture copy = bindableCopy(surface);
        GpuBuffer output =
                Scratch.valid(device.createBuffer(new BufferDescriptor("texels", bytes, BufferUsage.STORAGE)));
        GpuComputePipeline pipeline = pipelines.computeIfAbsent(shader, this::compile);
        GpuTextureView view = copy.createView(
                new TextureViewDescriptor("", null, null, 0, surface.aspect(), 0, null, 0, null, "rgba"));
        GpuBindGroup group = device.createBindGroup(new BindGroupDescriptor(
                "",
                pipeline.getBindGroupLayout(0),
                List.of(new BindGroupEntry(0, view), new BindGroupEntry(1, output))));
        var size = new Dispatch.Direct(Math.ceilDiv(width, GROUP_SIDE), Math.ceilDiv(height, GROUP_SIDE), 1);
        var dispatch = new Dispatch(
                Run.NO_STEP,
                pipeline,
                List.of(new RenderCommand.SetBindGroup(Run.NO_STEP, 0, Scratch.valid(group), new int[0])),
                new byte[0],
                size,
                group.uses());
        int[] words = new int[width * height * 4];
        frame.backend().writeBuffer(output, 0, MemorySegment.ofArray(new int[] {x, y, width, height}));
        frame.backend().submit(List.of(new Command.ComputePass(Run.NO_STEP, "", null, List.of(dispatch))));
        frame.backend().readBuffer(output, HEADER_BYTES, MemorySegment.ofArray(words));
        copy.destroy();
        output.destroy();
        return words;
    }

    /// The scene's own texture may lack the usage to be bound.
    private GpuTexture bindableCopy(Surface surface) {
        GpuTexture texture = surface.texture();
        Extent3D level = texture.physicalLevelSize(surface.mip());
        var size = new Extent3D(level.width(), level.height(), 1);
        long usage = TextureUsage.TEXTURE_BINDING | (texture.sampleCount() > 1 ? TextureUsage.RENDER_ATTACHMENT : 0);
        GpuTexture copy = Scratch.valid(device.createTexture(new TextureDescriptor(
                "texels",
                size,
                1,
                texture.sampleCount(),
                TextureDimension.D2,
                texture.format(),
                usage,
                List.of(),
                null)));
        var source = new TexelCopyTextureInfo(
                texture, surface.mip(), new Origin3D(0, 0, surface.layer()), TextureAspect.ALL);
        frame.backend()
                .submit(List.of(
                        new Command.CopyTextureToTexture(Run.NO_STEP, source, new TexelCopyTextureInfo(copy), size)));
        return copy;
    }

    private static String shaderFor(Surface surface, String ofSamples) {
        boolean isMultisampled = surface.texture().sampleCount() > 1;
        String scalar = switch (surface.format().sampleType()) {
            case UINT -> "u32";
            case SINT -> "i32";
            case FLOAT, UNFILTERABLE_FLOAT, DEPTH -> "f32";
        };
        boolean mixesSamples =
                isMultisampled && scalar.equals("f32") && surface.format().isColor();
        return """
            struct Output { origin: vec2u, size: vec2u, texels: array<vec4u> }
            @group(0) @binding(0) var image: %s<%s>;
            @group(0) @binding(1) var<storage, read_write> output: Output;

            @compute @workgroup_size(8, 8) fn main(@builtin(global_invocation_id) id: vec3u) {
              if any(id.xy >= output.size) { return; }
              let at = output.origin + id.xy;
              output.texels[id.y * output.size.x + id.x] = bitcast<vec4u>(%s);
            }
            """.formatted(
                isMultisampled ? "texture_multisampled_2d" : "texture_2d", scalar, mixesSamples ? ofSamples : FIRST);
    }

    private GpuComputePipeline compile(String code) {
        GpuShaderModule module = device.createShaderModule(new ShaderModuleDescriptor("debugger", code));
        return Scratch.valid(device.createComputePipeline(
                new ComputePipelineDescriptor("debugger", null, new ProgrammableStage(module, null, Map.of()))));
    }
}
