package bundlescope.vulkan.transfer;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/// The queued writes to one buffer, as the regions of one `vkCmdCopyBuffer`.
///
/// The array has the memory layout of `VkBufferCopy`: source offset, destination offset and size.
final class WriteRegions {
    static final int LONGS_PER_REGION = 3;
    private static final int SOURCE = 0;
    private static final int DESTINATION = 1;
    private static final int SIZE = 2;

    private long[] regions = new long[LONGS_PER_REGION];
    private int length;
    private boolean isAscending = true;

    void clear() {
        length = 0;
        isAscending = true;
    }

    /// Adds a write, or lengthens the last one if this continues it on both sides.
    void add(long source, long destination, long size) {
        if (length > 0) {
            int last = length - LONGS_PER_REGION;
            long lastEnd = regions[last + DESTINATION] + regions[last + SIZE];
            if (destination == lastEnd && source == regions[last + SOURCE] + regions[last + SIZE]) {
                regions[last + SIZE] += size;
                return;
            }
            isAscending &= destination >= lastEnd;
        }
        if (length == regions.length) {
            regions = Arrays.copyOf(regions, length * 2);
        }
        regions[length++] = source;
        regions[length++] = destination;
        regions[length++] = size;
    }

    /// Vulkan copies regions in no order, so this cuts away what a later write covers.
    void removeOverlaps() {
        if (isAscending || !hasOverlap()) {
            return;
        }
        record Write(long source, long size) {}
        TreeMap<Long, Write> visible = new TreeMap<>();
        for (int i = 0; i < length; i += LONGS_PER_REGION) {
            long start = regions[i + DESTINATION];
            long end = start + regions[i + SIZE];
            for (long cut : new long[] {start, end}) {
                Map.Entry<Long, Write> before = visible.lowerEntry(cut);
                if (before != null && before.getKey() + before.getValue().size() > cut) {
                    Write whole = before.getValue();
                    long head = cut - before.getKey();
                    visible.put(before.getKey(), new Write(whole.source(), head));
                    visible.put(cut, new Write(whole.source() + head, whole.size() - head));
                }
            }
            visible.subMap(start, end).clear();
            visible.put(start, new Write(regions[i + SOURCE], end - start));
        }
        clear();
        visible.forEach((destination, write) -> add(write.source(), destination, write.size()));
    }

    /// Ranges are disjoint exactly when their sorted starts and sorted ends alternate.
    private boolean hasOverlap() {
        long[] starts = new long[count()];
        long[] ends = new long[count()];
        Arrays.setAll(starts, this::destination);
        Arrays.setAll(ends, i -> destination(i) + size(i));
        Arrays.sort(starts);
        Arrays.sort(ends);
        for (int i = 1; i < starts.length; i++) {
            if (starts[i] < ends[i - 1]) {
                return true;
            }
        }
        return false;
    }

    int count() {
        return length / LONGS_PER_REGION;
    }

    long source(int region) {
        return regions[region * LONGS_PER_REGION + SOURCE];
    }

    long destination(int region) {
        return regions[region * LONGS_PER_REGION + DESTINATION];
    }

    long size(int region) {
        return regions[region * LONGS_PER_REGION + SIZE];
    }

    /// The regions, followed by spare room.
    long[] array() {
        return regions;
    }
}
