package bundlescope.vulkan.transfer;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Allocator.Allocation;
import bundlescope.vulkan.device.Allocator.Placement;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.vulkan.queue.Tracked;
import bundlescope.vulkan.resource.BufferHandle;
import bundlescope.vulkan.resource.TextureHandle;
import bundlescope.vulkan.resource.Unzeroed;
import bundlescope.webgpu.type.Subresources;
import bundlescope.webgpu.usage.ResourceUses;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkClearDepthStencilValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageSubresourceRange;

/// Clears memory just before its first use, and not at all where that use overwrites it.
public final class Zeroing {
    /// A buffer up to this size is cheaper to clear than to look for among thousands, frame after frame.
    private static final long SMALL_BUFFER_BYTES = 4 << 20;

    private final Timeline timeline;
    private final Unzeroed unzeroed;

    public Zeroing(Timeline timeline, Unzeroed unzeroed) {
        this.timeline = timeline;
        this.unzeroed = unzeroed;
    }

    public void beforeUse(BufferHandle buffer) {
        beforeWrite(buffer, 0, 0);
    }

    /// Clears all but a range of whole words, which the caller is about to write.
    public void beforeWrite(BufferHandle buffer, long offset, long size) {
        if (!buffer.isZeroed()) {
            buffer.markZeroed();
            if (size < buffer.bytes()) {
                VkCommandBuffer commands = timeline.barriers().write(buffer).commit();
                fill(commands, buffer.vk(), 0, offset);
                fill(commands, buffer.vk(), offset + size, buffer.bytes() - offset - size);
            }
        }
    }

    /// Records the zeroing of a range of words, which may be empty.
    public static void fill(VkCommandBuffer commands, long buffer, long offset, long size) {
        if (size > 0) {
            vkCmdFillBuffer(commands, buffer, offset, size, 0);
        }
    }

    public void beforeUse(TextureHandle texture, Subresources range) {
        texture.ensureLayout(timeline);
        List<Subresources> stale = texture.staleWithin(range);
        if (!stale.isEmpty()) {
            for (Subresources run : stale) {
                clear(texture, run);
            }
            texture.markWritten(range);
        }
    }

    /// For a command that writes every texel of the range.
    public void beforeOverwrite(TextureHandle texture, Subresources range) {
        texture.ensureLayout(timeline);
        texture.markWritten(range);
    }

    /// Readies all that a pass or a dispatch uses, but for attachments that have been seen to.
    public void beforeUse(ResourceUses uses) {
        if (!unzeroed.buffers().isEmpty()) {
            for (ResourceUses.BufferUse use : uses.buffers()) {
                beforeUse(BufferHandle.of(use.buffer()));
            }
        }
        if (!unzeroed.textures().isEmpty()) {
            for (ResourceUses.TextureUse use : uses.textures()) {
                beforeUse(TextureHandle.of(use.texture()), use.range());
            }
        }
    }

    /// Clears every small buffer now, so that one which is never used does not make [#beforeUse(ResourceUses)]
    /// search a large pass each frame.
    public void clearSmallBuffers() {
        if (!unzeroed.buffers().isEmpty()) {
            unzeroed.buffers().stream()
                    .filter(buffer -> buffer.bytes() <= SMALL_BUFFER_BYTES)
                    .toList()
                    .forEach(this::beforeUse);
        }
    }

    private void clear(TextureHandle texture, Subresources run) {
        if (texture.shape().format().isCompressed()) {
            clearByCopy(texture, run);
            return;
        }
        VkCommandBuffer commands = timeline.barriers().write(texture).commit();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkImageSubresourceRange range = TextureHandle.describe(run, VkImageSubresourceRange.malloc(stack));
            if (texture.shape().format().isColor()) {
                vkCmdClearColorImage(
                        commands, texture.vk(), VK_IMAGE_LAYOUT_GENERAL, VkClearColorValue.calloc(stack), range);
            } else {
                vkCmdClearDepthStencilImage(
                        commands, texture.vk(), VK_IMAGE_LAYOUT_GENERAL, VkClearDepthStencilValue.calloc(stack), range);
            }
        }
    }

    /// Vulkan cannot clear a compressed image.
    private void clearByCopy(TextureHandle texture, Subresources run) {
        long bytes = texture.shape().levelBytes(run.baseMip());
        Allocation zeros = timeline.gpu().allocator().buffer(bytes, 0, Placement.DEVICE);
        Tracked tracked = new Tracked();
        fill(timeline.barriers().write(tracked).commit(), zeros.handle(), 0, bytes);
        VkCommandBuffer commands =
                timeline.barriers().read(tracked).write(texture).commit();
        for (int layer = run.baseLayer(); layer < run.baseLayer() + run.layerCount(); layer++) {
            TexelBox.wholeLevel(texture, run.baseMip(), layer).copyFrom(commands, TexelRows.packed(zeros.handle(), 0));
        }
        timeline.freeLater(zeros, bytes);
    }
}
