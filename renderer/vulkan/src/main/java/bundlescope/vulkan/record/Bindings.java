package bundlescope.vulkan.record;

import bundlescope.vulkan.pipeline.PipelineHandle;
import bundlescope.vulkan.pipeline.PipelineLayout;
import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.core.GpuObject;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// The pipeline, groups and immediates of one bind point, of which only changes reach the driver.
///
/// WebGPU sets groups and immediates in any order with the pipeline, while Vulkan binds them through its layout.
/// So they wait for [#flush], just before a draw or dispatch.
///
/// What changes with each draw is kept as numbers. This object is old to the collector, so each reference stored in it
/// would cost a memory fence.
final class Bindings {
    private final DriverCalls driver;
    private final int bindPoint;
    private final long[] sets = new long[PipelineLayout.MAX_SETS];
    private final int[][] offsets = new int[PipelineLayout.MAX_SETS][DrawRecorder.MAX_DYNAMIC_BUFFERS];
    private final int[] offsetCounts = new int[PipelineLayout.MAX_SETS];
    private final byte[] immediates = new byte[PipelineLayout.IMMEDIATE_BYTES];
    private @Nullable PipelineHandle bound;
    private long layout;
    private int usedSets;
    private int changedSets;
    private int changedFrom;
    private int changedTo;

    Bindings(DriverCalls driver, int bindPoint) {
        this.driver = driver;
        this.bindPoint = bindPoint;
        forget();
    }

    /// Nothing is bound any more.
    void forget() {
        Arrays.fill(sets, 0);
        bound = null;
        changedFrom = immediates.length;
        changedTo = 0;
    }

    void setPipeline(GpuObject next) {
        PipelineHandle handle = (PipelineHandle) next.handle();
        if (handle != bound) {
            driver.bindPipeline(bindPoint, handle.vk());
            changedSets |= bound == null ? -1 : handle.setsLostFrom(bound);
            bound = handle;
            layout = handle.layout();
            usedSets = handle.usedSets();
        }
    }

    /// A group without a set is one that no pipeline reads, so what is bound may stay.
    void setGroup(SetBindGroup command) {
        GpuBindGroup group = command.group();
        long set = group == null ? 0 : group.driverId();
        if (set == 0) {
            return;
        }
        int index = command.index();
        int[] next = command.dynamicOffsets();
        int[] kept = offsets[index];
        long difference = sets[index] ^ set;
        for (int i = 0; i < next.length; i++) {
            difference |= kept[i] ^ next[i];
            kept[i] = next[i];
        }
        if (difference != 0) {
            sets[index] = set;
            offsetCounts[index] = next.length;
            changedSets |= 1 << index;
        }
    }

    void setImmediates(int offset, byte[] data) {
        System.arraycopy(data, 0, immediates, offset, data.length);
        changedFrom = Math.min(changedFrom, offset);
        changedTo = Math.max(changedTo, offset + data.length);
    }

    void flush() {
        for (int due = changedSets & usedSets; due != 0; due &= due - 1) {
            int index = Integer.numberOfTrailingZeros(due);
            driver.bindSet(bindPoint, layout, index, sets[index], offsets[index], offsetCounts[index]);
        }
        changedSets &= ~usedSets;
        if (changedFrom < changedTo) {
            driver.pushConstants(bindPoint, layout, immediates, changedFrom, changedTo);
            changedFrom = immediates.length;
            changedTo = 0;
        }
    }
}
