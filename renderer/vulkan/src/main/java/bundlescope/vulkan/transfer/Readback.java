package bundlescope.vulkan.transfer;

import bundlescope.vulkan.device.Allocator.Placement;
import bundlescope.vulkan.queue.Staging.Chunk;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.vulkan.resource.BufferHandle;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import java.lang.foreign.MemorySegment;
import java.util.function.LongConsumer;

/// Reads buffers and textures, through host-cached memory.
public final class Readback {
    private final Timeline timeline;
    private final Zeroing zeroing;

    public Readback(Timeline timeline, Zeroing zeroing) {
        this.timeline = timeline;
        this.zeroing = zeroing;
    }

    public void read(BufferHandle buffer, long offset, MemorySegment into) {
        zeroing.beforeUse(buffer);
        fetch(
                into.byteSize(),
                into,
                target -> Copies.copyBytes(
                        timeline.barriers().read(buffer).commit(), buffer.vk(), offset, target, 0, into.byteSize()));
    }

    public void read(TexelCopyTextureInfo source, Extent3D size, MemorySegment into) {
        TexelBox box = TexelBox.of(source, size);
        zeroing.beforeUse(box.texture(), box.range());
        fetch(
                box.packedBytes(),
                into,
                target -> box.copyTo(timeline.barriers().read(box.texture()).commit(), TexelRows.packed(target, 0)));
    }

    /// @param copy records the copy into the `VkBuffer` that it is given
    private void fetch(long bytes, MemorySegment into, LongConsumer copy) {
        if (bytes == 0) {
            return;
        }
        Chunk chunk = Chunk.allocate(timeline, bytes, Placement.READBACK);
        try {
            copy.accept(chunk.buffer());
            timeline.barriers().publishToHost();
            timeline.submit();
            timeline.await();
            into.copyFrom(chunk.memory());
        } finally {
            timeline.freeLater(chunk.allocation(), bytes);
        }
    }
}
