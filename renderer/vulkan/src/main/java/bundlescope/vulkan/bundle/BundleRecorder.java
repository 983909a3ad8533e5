package bundlescope.vulkan.bundle;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import bundlescope.vulkan.device.Freeable;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.kernel.ArgumentSlots;
import bundlescope.vulkan.kernel.IndirectCalls;
import bundlescope.vulkan.kernel.IndirectChecks;
import bundlescope.vulkan.queue.CommandPool;
import bundlescope.vulkan.record.DrawRecorder;
import bundlescope.vulkan.record.Secondaries;
import bundlescope.vulkan.record.WorkLimits;
import bundlescope.vulkan.resource.Formats;
import bundlescope.vulkan.resource.TargetFormats;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import org.lwjgl.vulkan.VkCommandBuffer;

/// Records runs of bundles into secondary command buffers that are kept.
public final class BundleRecorder implements Freeable {
    private final Formats formats;
    private final IndirectChecks indirect;
    private final WorkLimits limits;
    private final CommandPool pool;
    private final DrawRecorder draws;

    public BundleRecorder(Gpu gpu, Formats formats, IndirectChecks indirect, WorkLimits limits) {
        this.limits = limits;
        this.formats = formats;
        this.indirect = indirect;
        pool = new CommandPool(gpu);
        draws = new DrawRecorder(gpu, limits);
    }

    /// Call it outside a pass, as it may record an upload.
    Recording record(BundleRun run, long weight) {
        int refusals = limits.refusals();
        IndirectCalls calls = new IndirectCalls();
        for (GpuRenderBundle bundle : run.bundles()) {
            calls.add(bundle.commands());
            BundleHandle.of(bundle).wasRecorded = true;
        }
        ArgumentSlots slots = indirect.allocate(calls);
        VkCommandBuffer secondary = pool.newSecondary();
        Secondaries.begin(secondary, TargetFormats.of(run.bundles()[0].layout(), formats), true);
        draws.use(slots, VK_NULL_HANDLE);
        draws.begin(secondary);
        draws.inherit(run.state());
        for (GpuRenderBundle bundle : run.bundles()) {
            draws.record(bundle.commands().commands());
        }
        draws.end();
        Secondaries.end(secondary);
        return new Recording(pool, secondary, slots, weight, limits.refusals() == refusals);
    }

    @Override
    public void free() {
        pool.free();
    }
}
