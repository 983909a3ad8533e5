package bundlescope.webgpu.encoder;

import bundlescope.webgpu.core.Destroyable;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.usage.ResourceUses;
import java.util.ArrayList;
import java.util.List;

/// What must still be alive, and not mapped, when a command buffer is submitted.
final class SubmitNeeds {
    private final List<Destroyable> objects = new ArrayList<>();
    private final List<ResourceUses> uses = new ArrayList<>();
    private final List<GpuRenderBundle[]> bundles = new ArrayList<>();
    private final DeviceContext context;
    private final long withdrawalsAtStart;

    SubmitNeeds(DeviceContext context) {
        this.context = context;
        withdrawalsAtStart = context.withdrawals();
    }

    void add(Destroyable object) {
        objects.add(object);
    }

    void add(ResourceUses used) {
        uses.add(used);
    }

    /// Adds bundles that are available now.
    void add(GpuRenderBundle[] executed) {
        bundles.add(executed);
    }

    void check() {
        objects.forEach(Destroyable::checkAvailable);
        for (ResourceUses used : uses) {
            used.checkAvailable(context.withdrawals());
        }
        if (context.withdrawals() == withdrawalsAtStart) {
            return;
        }
        for (GpuRenderBundle[] executed : bundles) {
            for (GpuRenderBundle bundle : executed) {
                bundle.checkAvailable();
            }
        }
    }
}
