package bundlescope.vulkan.record;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.resource.Formats;
import bundlescope.webgpu.descriptor.Color;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/// Sets the viewport, scissor, blend constant and stencil reference of a command buffer.
final class DynamicState {
    private DynamicState() {}

    /// Records what differs.
    ///
    /// @param before null if the command buffer has no such state yet
    static void change(VkCommandBuffer commands, @Nullable InheritedState before, InheritedState after) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            if (before == null || !before.viewport().equals(after.viewport())) {
                vkCmdSetViewport(commands, 0, flipped(stack, after.viewport()));
            }
            if (before == null || !before.scissor().equals(after.scissor())) {
                var rectangle = VkRect2D.malloc(1, stack);
                rectangle.offset().set(after.scissor().x(), after.scissor().y());
                rectangle.extent().set(after.scissor().width(), after.scissor().height());
                vkCmdSetScissor(commands, 0, rectangle);
            }
            if (before == null || !before.blendConstant().equals(after.blendConstant())) {
                Color color = after.blendConstant();
                vkCmdSetBlendConstants(
                        commands,
                        stack.floats((float) color.r(), (float) color.g(), (float) color.b(), (float) color.a()));
            }
            if (before == null || before.stencilReference() != after.stencilReference()) {
                vkCmdSetStencilReference(
                        commands, VK_STENCIL_FACE_FRONT_AND_BACK, Formats.stencilBits(after.stencilReference()));
            }
        }
    }

    /// A negative height turns Y upwards, as WebGPU has it. Vulkan allows an empty height but no empty width.
    private static VkViewport.Buffer flipped(MemoryStack stack, InheritedState.Viewport it) {
        boolean isEmpty = it.width() == 0;
        return VkViewport.malloc(1, stack)
                .x(isEmpty ? 0 : it.x())
                .y(it.y() + it.height())
                .width(isEmpty ? 1 : it.width())
                .height(isEmpty ? 0 : -it.height())
                .minDepth(it.minDepth())
                .maxDepth(it.maxDepth());
    }
}
