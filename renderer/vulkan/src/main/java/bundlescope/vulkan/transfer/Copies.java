package bundlescope.vulkan.transfer;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Allocator.Allocation;
import bundlescope.vulkan.device.Allocator.Placement;
import bundlescope.vulkan.queue.Barriers;
import bundlescope.vulkan.queue.Staging;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.vulkan.queue.Tracked;
import bundlescope.vulkan.resource.BufferHandle;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TexelCopyBufferLayout;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import java.lang.foreign.MemorySegment;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageCopy;

/// Records copies, `clearBuffer` and `writeTexture`.
public final class Copies {
    /// A multiple of every format's block size.
    private static final int TEXEL_ALIGNMENT = 16;

    private final Timeline timeline;
    private final Barriers barriers;
    private final Zeroing zeroing;
    private final Staging staging;

    public Copies(Timeline timeline, Zeroing zeroing, Staging staging) {
        this.timeline = timeline;
        this.zeroing = zeroing;
        this.staging = staging;
        barriers = timeline.barriers();
    }

    /// Records a copy between two `VkBuffer`s, with no barrier.
    public static void copyBytes(
            VkCommandBuffer commands, long source, long from, long destination, long to, long size) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            vkCmdCopyBuffer(
                    commands,
                    source,
                    destination,
                    VkBufferCopy.malloc(1, stack).srcOffset(from).dstOffset(to).size(size));
        }
    }

    public void clear(Command.ClearBuffer clear) {
        BufferHandle buffer = BufferHandle.of(clear.buffer());
        zeroing.beforeWrite(buffer, clear.offset(), clear.size());
        Zeroing.fill(barriers.write(buffer).commit(), buffer.vk(), clear.offset(), clear.size());
    }

    public void bufferToBuffer(Command.CopyBufferToBuffer copy) {
        BufferHandle source = BufferHandle.of(copy.source());
        BufferHandle destination = BufferHandle.of(copy.destination());
        zeroing.beforeUse(source);
        zeroing.beforeWrite(destination, copy.destinationOffset(), copy.size());
        VkCommandBuffer commands = barriers.read(source).write(destination).commit();
        copyBytes(commands, source.vk(), copy.sourceOffset(), destination.vk(), copy.destinationOffset(), copy.size());
    }

    public void bufferToTexture(Command.CopyBufferToTexture copy) {
        BufferHandle source = BufferHandle.of(copy.source().buffer());
        TexelBox box = TexelBox.of(copy.destination(), copy.size());
        zeroing.beforeUse(source);
        box.beforeWrite(zeroing);
        box.copyFrom(barriers.read(source).write(box.texture()).commit(), box.rowsIn(copy.source()));
    }

    public void textureToBuffer(Command.CopyTextureToBuffer copy) {
        TexelBox box = TexelBox.of(copy.source(), copy.size());
        BufferHandle destination = BufferHandle.of(copy.destination().buffer());
        zeroing.beforeUse(box.texture(), box.range());
        zeroing.beforeUse(destination);
        box.copyTo(barriers.read(box.texture()).write(destination).commit(), box.rowsIn(copy.destination()));
    }

    public void textureToTexture(Command.CopyTextureToTexture copy) {
        TexelBox source = TexelBox.of(copy.source(), copy.size());
        TexelBox destination = TexelBox.of(copy.destination(), copy.size());
        zeroing.beforeUse(source.texture(), source.range());
        destination.beforeWrite(zeroing);
        if (source.width() != destination.width() || source.height() != destination.height()) {
            throughBuffer(source, destination);
            return;
        }
        VkCommandBuffer commands =
                barriers.read(source.texture()).write(destination.texture()).commit();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var region = VkImageCopy.malloc(1, stack);
            source.describe(region.srcSubresource(), region.srcOffset());
            destination.describe(region.dstSubresource(), region.dstOffset());
            region.extent().set(source.width(), source.height(), Math.max(source.depth(), destination.depth()));
            vkCmdCopyImage(
                    commands,
                    source.texture().vk(),
                    VK_IMAGE_LAYOUT_GENERAL,
                    destination.texture().vk(),
                    VK_IMAGE_LAYOUT_GENERAL,
                    region);
        }
    }

    /// For compressed blocks that reach over the edge of one level and not of the other, which no single Vulkan
    /// extent describes.
    private void throughBuffer(TexelBox source, TexelBox destination) {
        Allocation between = timeline.gpu().allocator().buffer(source.packedBytes(), 0, Placement.DEVICE);
        Tracked tracked = new Tracked();
        TexelRows rows = TexelRows.packed(between.handle(), 0);
        source.copyTo(barriers.read(source.texture()).write(tracked).commit(), rows);
        destination.copyFrom(barriers.read(tracked).write(destination.texture()).commit(), rows);
        timeline.freeLater(between, source.packedBytes());
    }

    public void writeTexture(
            TexelCopyTextureInfo destination, MemorySegment data, TexelCopyBufferLayout layout, Extent3D size) {
        TexelBox box = TexelBox.of(destination, size);
        Staging.Slice slice = staging.reserve(box.packedBytes(), TEXEL_ALIGNMENT);
        long bytesPerRow = requireNonNull(layout.bytesPerRow());
        long rowsPerImage = requireNonNull(layout.rowsPerImage());
        long rowBytes = box.rowBytes();
        long to = slice.offset();
        for (int image = 0; image < box.imageCount(); image++) {
            for (int row = 0; row < box.rowCount(); row++, to += rowBytes) {
                long from = layout.offset() + (image * rowsPerImage + row) * bytesPerRow;
                MemorySegment.copy(data, from, slice.chunk().memory(), to, rowBytes);
            }
        }
        box.beforeWrite(zeroing);
        box.copyFrom(
                barriers.write(box.texture()).commit(),
                TexelRows.packed(slice.chunk().buffer(), slice.offset()));
    }
}
