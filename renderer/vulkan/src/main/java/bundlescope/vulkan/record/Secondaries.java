package bundlescope.vulkan.record;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Results;
import bundlescope.vulkan.resource.TargetFormats;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandBufferInheritanceInfo;
import org.lwjgl.vulkan.VkCommandBufferInheritanceRenderingInfo;

/// Begins and ends secondary command buffers that run inside a pass.
public final class Secondaries {
    private Secondaries() {}

    /// Begins one. A kept one may run many times, in several passes and frames at once
    public static void begin(VkCommandBuffer secondary, TargetFormats formats, boolean isKept) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var rendering = VkCommandBufferInheritanceRenderingInfo.calloc(stack)
                    .sType$Default()
                    .pColorAttachmentFormats(formats.colors(stack))
                    .depthAttachmentFormat(formats.depth())
                    .stencilAttachmentFormat(formats.stencil())
                    .rasterizationSamples(formats.samples());
            int use =
                    isKept ? VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT : VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
            var info = VkCommandBufferBeginInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT | use)
                    .pInheritanceInfo(VkCommandBufferInheritanceInfo.calloc(stack)
                            .sType$Default()
                            .pNext(rendering));
            Results.check(vkBeginCommandBuffer(secondary, info), "vkBeginCommandBuffer");
        }
    }

    public static void end(VkCommandBuffer secondary) {
        Results.check(vkEndCommandBuffer(secondary), "vkEndCommandBuffer");
    }
}
