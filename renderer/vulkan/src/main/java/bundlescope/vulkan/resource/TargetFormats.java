package bundlescope.vulkan.resource;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;

import bundlescope.webgpu.type.TargetLayout;
import bundlescope.webgpu.type.TextureFormat;
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;

/// The `VkFormat`s and sample count on which a pass, its pipelines and its secondary command buffers agree.
public record TargetFormats(List<Integer> colors, int depth, int stencil, int samples) {
    public static TargetFormats of(TargetLayout layout, Formats formats) {
        TextureFormat depthStencil = layout.depthStencilFormat();
        return new TargetFormats(
                layout.colorFormats().stream().map(formats::vk).toList(),
                depthStencil != null && depthStencil.hasDepth() ? formats.vk(depthStencil) : VK_FORMAT_UNDEFINED,
                depthStencil != null && depthStencil.hasStencil() ? formats.vk(depthStencil) : VK_FORMAT_UNDEFINED,
                (int) layout.sampleCount());
    }

    public IntBuffer colors(MemoryStack stack) {
        IntBuffer buffer = stack.mallocInt(colors.size());
        colors.forEach(buffer::put);
        return buffer.flip();
    }
}
