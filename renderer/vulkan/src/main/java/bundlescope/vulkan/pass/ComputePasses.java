package bundlescope.vulkan.pass;

import static java.util.Objects.requireNonNull;

import bundlescope.vulkan.kernel.ArgumentSlots;
import bundlescope.vulkan.kernel.IndirectCalls;
import bundlescope.vulkan.kernel.IndirectChecks;
import bundlescope.vulkan.queue.Barriers;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.vulkan.record.DispatchRecorder;
import bundlescope.vulkan.transfer.Zeroing;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.Dispatch;
import java.util.List;

/// Records compute passes. Each dispatch is a usage scope of its own, so barriers may fall between any two.
public final class ComputePasses {
    private final Barriers barriers;
    private final Zeroing zeroing;
    private final Queries queries;
    private final IndirectChecks indirect;
    private final DispatchRecorder recorder;
    private final int maxWorkgroups;

    public ComputePasses(
            Timeline timeline,
            Zeroing zeroing,
            Queries queries,
            IndirectChecks indirect,
            DispatchRecorder recorder,
            int maxWorkgroups) {
        this.zeroing = zeroing;
        this.queries = queries;
        this.indirect = indirect;
        this.recorder = recorder;
        this.maxWorkgroups = maxWorkgroups;
        barriers = timeline.barriers();
    }

    public void record(Command.ComputePass pass) {
        queries.stampBeginning(pass.timestampWrites());
        for (Dispatch dispatch : pass.dispatches()) {
            zeroing.beforeUse(dispatch.uses());
            switch (dispatch.size()) {
                case Dispatch.Direct size ->
                    recorder.record(UseBarriers.commit(barriers, dispatch.uses()), dispatch, size);
                case Dispatch.Indirect size -> recordIndirect(dispatch, size);
            }
        }
        recorder.forget();
        queries.stampEnd(pass.timestampWrites());
    }

    private void recordIndirect(Dispatch dispatch, Dispatch.Indirect size) {
        ArgumentSlots slots = requireNonNull(indirect.allocateForOnce(IndirectCalls.of(size, maxWorkgroups)));
        indirect.check(List.of(slots));
        recorder.forget();
        recorder.record(UseBarriers.commit(barriers.read(slots.scratch()), dispatch.uses()), dispatch, slots);
    }
}
