package bundlescope.vulkan.kernel;

import bundlescope.vulkan.kernel.ArgumentSlots.Span;
import bundlescope.vulkan.queue.Barriers;
import bundlescope.vulkan.queue.Staging;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.vulkan.transfer.Copies;
import bundlescope.webgpu.backend.DeviceLostException;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/// Checks indirect arguments on the GPU, since only it knows them, so that nothing out of range reaches a draw.
///
/// The arguments are copied into a scratch buffer, neighbours in one piece, and a single dispatch then fills a slot
/// for every call, whatever buffers they came from. The draws read the slots.
public final class IndirectChecks {
    /// As many as fit, with their copied arguments, in the smallest storage binding that Vulkan allows.
    public static final int MAX_CALLS = 1_000_000;

    private final Timeline timeline;
    private final Barriers barriers;
    private final Staging staging;
    private final Kernels kernels;
    private final boolean anyFirstInstance;

    /// @param anyFirstInstance whether the device has the feature `indirect-first-instance`
    public IndirectChecks(Timeline timeline, Staging staging, Kernels kernels, boolean anyFirstInstance) {
        this.timeline = timeline;
        this.staging = staging;
        this.kernels = kernels;
        this.anyFirstInstance = anyFirstInstance;
        barriers = timeline.barriers();
    }

    /// Makes slots, which the caller owns, or null if there are no calls.
    public @Nullable ArgumentSlots allocate(IndirectCalls calls) {
        int count = calls.count();
        if (count == 0) {
            return null;
        }
        if (count > MAX_CALLS) {
            throw new DeviceLostException("A pass has more indirect draws than the limit of " + MAX_CALLS);
        }
        long end = ArgumentSlots.copiesOffset(count) + calls.copiedBytes();
        Scratch scratch = kernels.newScratch(end);
        MemorySegment checks = MemorySegment.ofArray(calls.table());
        Staging.Slice slice = staging.copyOf(checks);
        Copies.copyBytes(
                barriers.write(scratch).commit(),
                slice.chunk().buffer(),
                slice.offset(),
                scratch.vk(),
                0,
                checks.byteSize());
        return new ArgumentSlots(scratch, end, count, calls.spans());
    }

    /// Makes slots that last for this batch only.
    public @Nullable ArgumentSlots allocateForOnce(IndirectCalls calls) {
        ArgumentSlots slots = allocate(calls);
        if (slots != null) {
            timeline.freeWithOpenBatch(slots, slots.bytes());
        }
        return slots;
    }

    /// Fills the slots from what the scene's buffers hold at this point. Those must be zeroed already.
    public void check(List<ArgumentSlots> all) {
        for (ArgumentSlots slots : all) {
            slots.spans().forEach(span -> barriers.read(span.buffer()));
            VkCommandBuffer commands = barriers.write(slots.scratch()).commit();
            for (Span span : slots.spans()) {
                Copies.copyBytes(
                        commands,
                        span.buffer().vk(),
                        span.offset(),
                        slots.scratch().vk(),
                        ArgumentSlots.copiesOffset(slots.count()) + span.place(),
                        span.size());
            }
        }
        for (ArgumentSlots slots : all) {
            kernels.run(Kernel.CHECK_INDIRECT, slots.scratch(), slots.count(), anyFirstInstance ? 1 : 0);
        }
    }
}
