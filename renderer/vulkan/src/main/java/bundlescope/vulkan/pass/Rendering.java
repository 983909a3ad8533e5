package bundlescope.vulkan.pass;

import static org.lwjgl.vulkan.VK13.*;

import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.resource.Enums;
import bundlescope.vulkan.resource.Formats;
import bundlescope.vulkan.resource.ViewHandle;
import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.command.RenderTargets.ColorTarget;
import bundlescope.webgpu.command.RenderTargets.DepthStencilTarget;
import bundlescope.webgpu.command.RenderTargets.Operations;
import bundlescope.webgpu.descriptor.Color;
import bundlescope.webgpu.type.TextureSampleType;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;

/// Describes attachments to Vulkan's dynamic rendering.
final class Rendering {
    private Rendering() {}

    /// @param inSecondaries whether the pass will hold nothing but secondary command buffers
    static void begin(Gpu gpu, VkCommandBuffer commands, RenderTargets targets, boolean inSecondaries) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var colors = VkRenderingAttachmentInfo.calloc(
                    targets.layout().colorFormats().size(), stack);
            for (int i = 0; i < colors.capacity(); i++) {
                VkRenderingAttachmentInfo color = colors.get(i).sType$Default();
                ColorTarget target = targets.colors().get(i);
                if (target != null) {
                    describe(target, color);
                }
            }
            VkRenderingInfo info = info(stack, targets, colors)
                    .flags(inSecondaries ? VK_RENDERING_CONTENTS_SECONDARY_COMMAND_BUFFERS_BIT : 0);
            DepthStencilTarget target = targets.depthStencil();
            if (target != null && target.view().format().hasDepth()) {
                info.pDepthAttachment(aspect(stack, target, target.depth()));
            }
            if (target != null && target.view().format().hasStencil()) {
                info.pStencilAttachment(aspect(stack, target, target.stencil()));
            }
            gpu.beginRendering(commands, info);
        }
    }

    /// Zeroes one colour attachment, with a pass that draws nothing.
    static void zero(Gpu gpu, VkCommandBuffer commands, RenderTargets targets, ColorTarget target) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var color = VkRenderingAttachmentInfo.calloc(1, stack)
                    .sType$Default()
                    .imageView(ViewHandle.of(target.view())
                            .attachable(target.depthSlice())
                            .vk())
                    .imageLayout(VK_IMAGE_LAYOUT_GENERAL)
                    .loadOp(VK_ATTACHMENT_LOAD_OP_CLEAR)
                    .storeOp(VK_ATTACHMENT_STORE_OP_STORE);
            gpu.beginRendering(commands, info(stack, targets, color));
            gpu.endRendering(commands);
        }
    }

    private static VkRenderingInfo info(
            MemoryStack stack, RenderTargets targets, VkRenderingAttachmentInfo.Buffer colors) {
        VkRenderingInfo info =
                VkRenderingInfo.calloc(stack).sType$Default().layerCount(1).pColorAttachments(colors);
        info.renderArea().extent().set(targets.width(), targets.height());
        return info;
    }

    private static void describe(ColorTarget target, VkRenderingAttachmentInfo into) {
        ViewHandle view = ViewHandle.of(target.view());
        into.imageView(view.attachable(target.depthSlice()).vk())
                .imageLayout(VK_IMAGE_LAYOUT_GENERAL)
                .loadOp(Enums.vk(target.loadOp()))
                .storeOp(Enums.vk(target.storeOp()));
        describe(
                target.clearValue(),
                view.format().sampleType(),
                into.clearValue().color());
        if (target.resolveTarget() != null) {
            into.resolveMode(VK_RESOLVE_MODE_AVERAGE_BIT)
                    .resolveImageView(ViewHandle.of(target.resolveTarget()).vk())
                    .resolveImageLayout(VK_IMAGE_LAYOUT_GENERAL);
        }
    }

    private static void describe(Color color, TextureSampleType type, VkClearColorValue into) {
        into.uint32(0, bits(color.r(), type))
                .uint32(1, bits(color.g(), type))
                .uint32(2, bits(color.b(), type))
                .uint32(3, bits(color.a(), type));
    }

    private static int bits(double value, TextureSampleType type) {
        return switch (type) {
            case UINT -> (int) Math.clamp((long) value, 0, 0xFFFF_FFFFL);
            case SINT -> (int) value;
            case FLOAT, UNFILTERABLE_FLOAT, DEPTH -> Float.floatToRawIntBits((float) value);
        };
    }

    /// A read-only aspect is loaded and not stored, so that the pass may also sample it.
    private static VkRenderingAttachmentInfo aspect(
            MemoryStack stack, DepthStencilTarget target, @Nullable Operations operations) {
        var info = VkRenderingAttachmentInfo.calloc(stack)
                .sType$Default()
                .imageView(ViewHandle.of(target.view()).vk())
                .imageLayout(VK_IMAGE_LAYOUT_GENERAL)
                .loadOp(operations == null ? VK_ATTACHMENT_LOAD_OP_LOAD : Enums.vk(operations.loadOp()))
                .storeOp(operations == null ? VK_ATTACHMENT_STORE_OP_NONE : Enums.vk(operations.storeOp()));
        info.clearValue().depthStencil().set(target.depthClearValue(), Formats.stencilBits(target.stencilClearValue()));
        return info;
    }
}
