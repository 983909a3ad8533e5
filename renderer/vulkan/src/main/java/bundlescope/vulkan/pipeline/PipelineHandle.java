package bundlescope.vulkan.pipeline;

import bundlescope.vulkan.binding.SetLayout;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.device.SharedObjects.Shared;
import bundlescope.vulkan.resource.Owned;
import java.util.Arrays;
import java.util.List;

/// A pipeline, with all that binding it needs worked out in advance.
public final class PipelineHandle implements Owned {
    private final Shared shared;
    private final long vk;
    private final long layout;
    private final long[] setLayouts;
    private final int usedSets;

    public PipelineHandle(Gpu gpu, PipelineRecipe recipe) {
        shared = gpu.shared().acquire(recipe);
        vk = shared.handle();
        Shared sharedLayout = shared.parts().getFirst();
        layout = sharedLayout.handle();
        setLayouts = sharedLayout.parts().stream().mapToLong(Shared::handle).toArray();
        List<SetLayout> sets = recipe.layout().sets();
        int used = 0;
        for (int i = 0; i < sets.size(); i++) {
            used |= sets.get(i).slots().isEmpty() ? 0 : 1 << i;
        }
        usedSets = used;
    }

    /// The `VkPipeline`.
    public long vk() {
        return vk;
    }

    /// The `VkPipelineLayout`.
    public long layout() {
        return layout;
    }

    /// A bit for each set that has bindings.
    public int usedSets() {
        return usedSets;
    }

    /// A bit for each set that Vulkan forgets on the way from another pipeline to this one: all from the first
    /// difference in their layouts on.
    public int setsLostFrom(PipelineHandle previous) {
        int first = layout == previous.layout ? -1 : Arrays.mismatch(setLayouts, previous.setLayouts);
        return first < 0 ? 0 : -1 << first;
    }

    @Override
    public void free() {
        shared.free();
    }
}
