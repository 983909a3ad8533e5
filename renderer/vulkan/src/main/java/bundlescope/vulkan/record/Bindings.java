package bundlescope.vulkan.record;

import static java.util.Objects.requireNonNull;

import bundlescope.vulkan.binding.DescriptorSet;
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
final class Bindings {
    private static final int[] NO_OFFSETS = {};

    private final DriverCalls driver;
    private final int bindPoint;
    private final @Nullable GpuBindGroup[] groups = new GpuBindGroup[PipelineLayout.MAX_SETS];
    private final int[][] offsets = new int[PipelineLayout.MAX_SETS][];
    private final byte[] immediates = new byte[PipelineLayout.IMMEDIATE_BYTES];
    private @Nullable GpuObject pipeline;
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

    /// Nothing is bound any more, and no object is kept alive.
    void forget() {
        Arrays.fill(groups, null);
        Arrays.fill(offsets, NO_OFFSETS);
        pipeline = null;
        bound = null;
        changedFrom = immediates.length;
        changedTo = 0;
    }

    void setPipeline(GpuObject next) {
        if (next != pipeline) {
            pipeline = next;
            PipelineHandle handle = (PipelineHandle) next.handle();
            driver.bindPipeline(bindPoint, handle.vk());
            changedSets |= bound == null ? -1 : handle.setsLostFrom(bound);
            bound = handle;
            layout = handle.layout();
            usedSets = handle.usedSets();
        }
    }

    void setGroup(SetBindGroup command) {
        int index = command.index();
        int[] next = command.dynamicOffsets();
        if (groups[index] != command.group() || differ(offsets[index], next)) {
            groups[index] = command.group();
            offsets[index] = next;
            changedSets |= 1 << index;
        }
    }

    /// For the offsets of one group: few, and equally many. A loop beats `Arrays.equals` at that size.
    private static boolean differ(int[] before, int[] after) {
        for (int i = 0; i < after.length; i++) {
            if (before[i] != after[i]) {
                return true;
            }
        }
        return false;
    }

    void setImmediates(int offset, byte[] data) {
        System.arraycopy(data, 0, immediates, offset, data.length);
        changedFrom = Math.min(changedFrom, offset);
        changedTo = Math.max(changedTo, offset + data.length);
    }

    void flush() {
        for (int due = changedSets & usedSets; due != 0; due &= due - 1) {
            int index = Integer.numberOfTrailingZeros(due);
            long set = ((DescriptorSet) requireNonNull(groups[index]).handle()).vk();
            driver.bindSet(bindPoint, layout, index, set, offsets[index]);
        }
        changedSets &= ~usedSets;
        if (changedFrom < changedTo) {
            driver.pushConstants(bindPoint, layout, immediates, changedFrom, changedTo);
            changedFrom = immediates.length;
            changedTo = 0;
        }
    }
}
