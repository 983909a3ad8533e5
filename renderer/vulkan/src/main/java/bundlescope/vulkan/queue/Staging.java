package bundlescope.vulkan.queue;

import bundlescope.vulkan.device.Allocator.Allocation;
import bundlescope.vulkan.device.Allocator.Placement;
import bundlescope.vulkan.device.Freeable;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/// Memory that the CPU fills and the GPU copies from. It is cut from a chunk, front to back; a full chunk is
/// freed when the work that reads it is done.
public final class Staging implements Freeable {
    private static final long CHUNK_BYTES = 1 << 20;

    /// A mapped buffer.
    public record Chunk(Allocation allocation, MemorySegment memory) {
        public static Chunk allocate(Timeline timeline, long bytes, Placement placement) {
            Allocation allocation = timeline.gpu().allocator().buffer(bytes, 0, placement);
            return new Chunk(
                    allocation, MemorySegment.ofAddress(allocation.address()).reinterpret(bytes));
        }

        public long buffer() {
            return allocation.handle();
        }
    }

    /// A place in a chunk. The commands that read it must be recorded in the batch that is open.
    public record Slice(Chunk chunk, long offset) {}

    private final Timeline timeline;
    private @Nullable Chunk current;
    private long used;

    public Staging(Timeline timeline) {
        this.timeline = timeline;
    }

    /// Sets bytes aside, at an alignment that is a power of two.
    public Slice reserve(long bytes, int alignment) {
        timeline.commands();
        long offset = (used + alignment - 1) & -alignment;
        if (current == null || offset + bytes > current.memory().byteSize()) {
            Chunk next = Chunk.allocate(timeline, Math.max(bytes, CHUNK_BYTES), Placement.UPLOAD);
            if (bytes > CHUNK_BYTES) {
                retire(next);
                return new Slice(next, 0);
            }
            if (current != null) {
                retire(current);
            }
            current = next;
            offset = 0;
        }
        used = offset + bytes;
        return new Slice(current, offset);
    }

    public Slice copyOf(MemorySegment data) {
        Slice slice = reserve(data.byteSize(), Integer.BYTES);
        MemorySegment.copy(data, 0, slice.chunk().memory(), slice.offset(), data.byteSize());
        return slice;
    }

    private void retire(Chunk chunk) {
        timeline.freeLater(chunk.allocation(), chunk.memory().byteSize());
    }

    @Override
    public void free() {
        if (current != null) {
            current.allocation().free();
        }
    }
}
