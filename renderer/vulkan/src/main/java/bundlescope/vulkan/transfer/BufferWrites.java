package bundlescope.vulkan.transfer;

import static org.lwjgl.vulkan.VK10.nvkCmdCopyBuffer;

import bundlescope.vulkan.queue.Barriers;
import bundlescope.vulkan.queue.Staging;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.vulkan.resource.BufferHandle;
import java.lang.foreign.MemorySegment;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkCommandBuffer;

/// Does `writeBuffer` calls for little more than the cost of copying their bytes.
///
/// Where the CPU can reach a buffer and no command can be using it, the bytes go straight in. Other writes are staged
/// and queued: however many there are, a flush records at most one barrier, and one copy for each buffer.
public final class BufferWrites {
    private static final int REGIONS_PER_COPY = 1024;

    /// Up to this size the CPU zeroes a new buffer itself.
    private static final long SMALL_BUFFER_BYTES = 64 << 10;

    private final Timeline timeline;
    private final Barriers barriers;
    private final Zeroing zeroing;
    private final Staging staging;
    private final List<BufferHandle> buffers = new ArrayList<>();
    /// In step with `buffers`, and kept for reuse beyond its end.
    private final List<WriteRegions> regions = new ArrayList<>();

    private final LongBuffer nativeRegions =
            BufferUtils.createLongBuffer(REGIONS_PER_COPY * WriteRegions.LONGS_PER_REGION);
    private final long nativeRegionsAddress = MemoryUtil.memAddress(nativeRegions);
    private long source;

    public BufferWrites(Timeline timeline, Zeroing zeroing, Staging staging) {
        this.timeline = timeline;
        barriers = timeline.barriers();
        this.zeroing = zeroing;
        this.staging = staging;
    }

    public void write(BufferHandle buffer, long offset, MemorySegment data) {
        MemorySegment memory = buffer.memory();
        if (memory == null || !claimForCpu(buffer, memory)) {
            stage(buffer, offset, data);
        } else {
            MemorySegment.copy(data, 0, memory, offset, data.byteSize());
        }
    }

    /// Whether the CPU may write it now. A buffer is zeroed before its first use, so until then nothing uses it.
    private boolean claimForCpu(BufferHandle buffer, MemorySegment memory) {
        if (buffer.isZeroed()) {
            return timeline.isIdle();
        }
        if (buffer.bytes() > SMALL_BUFFER_BYTES) {
            return false;
        }
        memory.fill((byte) 0);
        buffer.markZeroed();
        return true;
    }

    private void stage(BufferHandle buffer, long offset, MemorySegment data) {
        Staging.Slice slice = staging.copyOf(data);
        if (slice.chunk().buffer() != source) {
            flush();
            source = slice.chunk().buffer();
        }
        if (buffer.queuedWrites < 0) {
            buffer.queuedWrites = buffers.size();
            buffers.add(buffer);
            if (regions.size() < buffers.size()) {
                regions.add(new WriteRegions());
            }
        }
        regions.get(buffer.queuedWrites).add(slice.offset(), offset, data.byteSize());
    }

    /// Records the queued writes. Call it before any other command that uses a buffer, and before a submit.
    public void flush() {
        if (buffers.isEmpty()) {
            return;
        }
        for (int i = 0; i < buffers.size(); i++) {
            zeroing.beforeWrite(
                    buffers.get(i),
                    regions.get(i).destination(0),
                    regions.get(i).size(0));
        }
        for (int i = 0; i < buffers.size(); i++) {
            barriers.write(buffers.get(i));
        }
        VkCommandBuffer commands = barriers.commit();
        for (int i = 0; i < buffers.size(); i++) {
            copy(commands, buffers.get(i), regions.get(i));
        }
        buffers.clear();
    }

    private void copy(VkCommandBuffer commands, BufferHandle buffer, WriteRegions writes) {
        writes.removeOverlaps();
        for (int first = 0; first < writes.count(); first += REGIONS_PER_COPY) {
            int count = Math.min(REGIONS_PER_COPY, writes.count() - first);
            nativeRegions.put(
                    0, writes.array(), first * WriteRegions.LONGS_PER_REGION, count * WriteRegions.LONGS_PER_REGION);
            nvkCmdCopyBuffer(commands, source, buffer.vk(), count, nativeRegionsAddress);
        }
        writes.clear();
        buffer.queuedWrites = -1;
    }
}
