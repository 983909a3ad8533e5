package bundlescope.vulkan.kernel;

import bundlescope.vulkan.binding.DescriptorSet;
import bundlescope.vulkan.device.Allocator.Allocation;
import bundlescope.vulkan.device.Freeable;
import bundlescope.vulkan.queue.Tracked;

/// A buffer for a kernel to work in, with its descriptor set.
public final class Scratch extends Tracked implements Freeable {
    private final Allocation allocation;
    private final DescriptorSet set;

    Scratch(Allocation allocation, DescriptorSet set) {
        this.allocation = allocation;
        this.set = set;
    }

    /// The `VkBuffer`.
    public long vk() {
        return allocation.handle();
    }

    long set() {
        return set.vk();
    }

    @Override
    public void free() {
        set.free();
        allocation.free();
    }
}
