package bundlescope.vulkan.bundle;

import bundlescope.vulkan.device.Freeable;
import bundlescope.vulkan.kernel.ArgumentSlots;
import bundlescope.vulkan.queue.CommandPool;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/// A secondary command buffer that is kept, with the slots that its indirect draws read.
public final class Recording implements Freeable {
    private final CommandPool pool;
    private final VkCommandBuffer secondary;
    private final @Nullable ArgumentSlots slots;

    /// Its share of the cache's bound.
    final long weight;

    /// Whether it has all its draws. If one was refused, it is recorded each time, so that each submit gets the error.
    final boolean isWhole;

    /// Whether it was recorded at first sight, and has yet to run in another submit.
    boolean isOnTrust;

    long lastSubmit;
    long lastUse;

    Recording(
            CommandPool pool, VkCommandBuffer secondary, @Nullable ArgumentSlots slots, long weight, boolean isWhole) {
        this.pool = pool;
        this.secondary = secondary;
        this.slots = slots;
        this.weight = weight;
        this.isWhole = isWhole;
    }

    public VkCommandBuffer secondary() {
        return secondary;
    }

    public @Nullable ArgumentSlots slots() {
        return slots;
    }

    @Override
    public void free() {
        pool.freeSecondary(secondary);
        if (slots != null) {
            slots.free();
        }
    }
}
