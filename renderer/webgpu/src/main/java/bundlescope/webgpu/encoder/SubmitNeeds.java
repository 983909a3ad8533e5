package bundlescope.webgpu.encoder;

import bundlescope.webgpu.core.Destroyable;
import bundlescope.webgpu.usage.ResourceUses;
import java.util.ArrayList;
import java.util.List;

/// What must still be alive, and not mapped, when a command buffer is submitted.
final class SubmitNeeds {
    private final List<Destroyable> objects = new ArrayList<>();
    private final List<ResourceUses> uses = new ArrayList<>();
    private final List<GpuRenderBundle[]> bundles = new ArrayList<>();

    void add(Destroyable object) {
        objects.add(object);
    }

    void add(ResourceUses used) {
        uses.add(used);
    }

    void add(GpuRenderBundle[] executed) {
        bundles.add(executed);
    }

    void check() {
        objects.forEach(Destroyable::checkAvailable);
        uses.forEach(ResourceUses::checkAvailable);
        for (GpuRenderBundle[] executed : bundles) {
            for (GpuRenderBundle bundle : executed) {
                bundle.checkAvailable();
            }
        }
    }
}
