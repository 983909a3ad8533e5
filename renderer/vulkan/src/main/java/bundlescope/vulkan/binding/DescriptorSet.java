package bundlescope.vulkan.binding;

import bundlescope.vulkan.resource.Owned;

/// A written descriptor set: the handle of a bind group.
public record DescriptorSet(SetPool pool, long vk) implements Owned {
    @Override
    public long driverId() {
        return vk;
    }

    @Override
    public void free() {
        pool.giveBack(vk);
    }
}
