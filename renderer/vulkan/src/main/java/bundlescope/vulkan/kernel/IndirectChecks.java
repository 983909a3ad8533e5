package bundlescope.vulkan.kernel;

import bundlescope.vulkan.kernel.ArgumentSlots.Span;
import bundlescope.vulkan.kernel.IndirectCalls.Call;
import bundlescope.vulkan.queue.Barriers;
import bundlescope.vulkan.queue.Staging;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.vulkan.transfer.Copies;
import bundlescope.webgpu.backend.DeviceLostException;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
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

    /// Unused bytes that are copied along to keep two calls in one span.
    private static final int MAX_GAP = 64;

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
    public @Nullable ArgumentSlots allocate(IndirectCalls indirect) {
        List<Call> calls = indirect.calls();
        if (calls.isEmpty()) {
            return null;
        }
        if (calls.size() > MAX_CALLS) {
            throw new DeviceLostException("A pass has more indirect draws than the limit of " + MAX_CALLS);
        }
        int[] table = new int[calls.size() * ArgumentSlots.CHECK_WORDS];
        List<Span> spans = new ArrayList<>();
        long end = (long) calls.size() * (ArgumentSlots.CHECK_WORDS + ArgumentSlots.SLOT_WORDS) * Integer.BYTES;
        int next = 0;
        for (Call call : calls) {
            Span span = cover(spans, call, end);
            end = span.scratchOffset() + span.size();
            table[next++] = (int) ((span.scratchOffset() + call.offset() - span.offset()) / Integer.BYTES);
            table[next++] = call.words();
            table[next++] = call.limit();
        }
        Scratch scratch = kernels.newScratch(end);
        MemorySegment checks = MemorySegment.ofArray(table);
        Staging.Slice slice = staging.copyOf(checks);
        Copies.copyBytes(
                barriers.write(scratch).commit(),
                slice.chunk().buffer(),
                slice.offset(),
                scratch.vk(),
                0,
                checks.byteSize());
        return new ArgumentSlots(scratch, end, calls.size(), spans);
    }

    /// Stretches the last span over a call's arguments, or starts another at `end`, and returns that span.
    private static Span cover(List<Span> spans, Call call, long end) {
        long size = (long) call.words() * Integer.BYTES;
        Span span = new Span(call.buffer(), call.offset(), size, end);
        if (!spans.isEmpty()) {
            Span last = spans.getLast();
            long distance = call.offset() - last.offset();
            if (last.buffer() == call.buffer() && distance >= 0 && distance <= last.size() + MAX_GAP) {
                spans.removeLast();
                span = new Span(
                        last.buffer(), last.offset(), Math.max(last.size(), distance + size), last.scratchOffset());
            }
        }
        spans.add(span);
        return span;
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
                        span.scratchOffset(),
                        span.size());
            }
        }
        for (ArgumentSlots slots : all) {
            kernels.run(Kernel.CHECK_INDIRECT, slots.scratch(), slots.count(), anyFirstInstance ? 1 : 0);
        }
    }
}
