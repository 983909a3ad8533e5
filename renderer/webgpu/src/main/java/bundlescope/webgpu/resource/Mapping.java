package bundlescope.webgpu.resource;

import bundlescope.webgpu.core.Bytes;
import java.lang.foreign.MemorySegment;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/// The mapped range of a buffer. Each part that is handed out is a copy on the heap, so none can outlive its memory.
final class Mapping {
    private static final long MOST_BYTES = Integer.MAX_VALUE - 15;

    private final int origin;
    private final long start;
    private final long end;
    private final boolean writable;
    private final boolean fresh;
    private final TreeMap<Long, MemorySegment> parts = new TreeMap<>();

    Mapping(int origin, long start, long end, boolean writable, boolean fresh) {
        this.origin = origin;
        this.start = start;
        this.end = end;
        this.writable = writable;
        this.fresh = fresh;
    }

    static void checkAligned(long offset, long size) {
        Bytes.checkAligned("The offset", offset, 8);
        Bytes.checkAligned("The size", size, 4);
    }

    static void checkFits(long size) {
        if (size > MOST_BYTES) {
            throw BufferRule.MAP_TOO_LARGE.broken(size);
        }
    }

    int origin() {
        return origin;
    }

    /// True if the buffer is new, and so holds only zeros.
    boolean isFresh() {
        return fresh;
    }

    MemorySegment take(long offset, long size) {
        checkAligned(offset, size);
        if (offset < start || size > end - offset) {
            throw BufferRule.MAP_RANGE.broken(size, offset, start, end);
        }
        var before = parts.lowerEntry(offset + size);
        if (before != null && before.getKey() + before.getValue().byteSize() > offset) {
            throw BufferRule.MAP_OVERLAP.broken(size, offset);
        }
        checkFits(size);
        MemorySegment bytes = MemorySegment.ofArray(new byte[(int) size]);
        parts.merge(offset, bytes, (earlier, later) -> size > 0 ? later : earlier);
        return bytes;
    }

    void forEachWritten(BiConsumer<Long, MemorySegment> action) {
        parts.forEach((offset, bytes) -> {
            if (writable && bytes.byteSize() > 0) {
                action.accept(offset, bytes);
            }
        });
    }
}
