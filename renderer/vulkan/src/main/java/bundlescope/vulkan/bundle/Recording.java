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

    /// Whether it was recorded at first sight, and has yet to run in another submit.
    boolean isOnTrust;

    long lastSubmit;
    long lastUse;

    Recording(CommandPool pool, VkCommandBuffer secondary, @Nullable ArgumentSlots slots, long weight) {
        this.pool = pool;
        this.secondary = secondary;
        this.slots = slots;
        this.weight = weight;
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
