package bundlescope.vulkan.queue;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Freeable;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.device.Results;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/// The work of one `vkQueueSubmit`, and what is to be freed when it is done. A batch is used again and again,
/// so a steady frame creates no Vulkan object and fills no structure.
final class Batch implements Freeable {
    private final Gpu gpu;
    private final CommandPool pool;
    private final VkCommandBuffer primary;
    private final long fence;
    private final VkCommandBufferBeginInfo beginInfo =
            VkCommandBufferBeginInfo.create().sType$Default().flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
    private final PointerBuffer submitted = PointerBuffer.allocateDirect(1);
    private final VkSubmitInfo submitInfo = VkSubmitInfo.create().sType$Default();
    private final List<VkCommandBuffer> secondaries = new ArrayList<>();
    private final List<Freeable> garbage = new ArrayList<>();
    private int secondariesUsed;
    private long garbageBytes;
    private @Nullable QueryPool clock;
    private boolean isTimed;

    Batch(Gpu gpu) {
        this.gpu = gpu;
        pool = new CommandPool(gpu);
        primary = pool.newPrimary();
        submitInfo.pCommandBuffers(submitted.put(0, primary));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkFenceCreateInfo.calloc(stack).sType$Default();
            fence = Gpu.create("vkCreateFence", out -> vkCreateFence(gpu.device(), info, null, out));
        }
    }

    void begin() {
        Results.check(vkBeginCommandBuffer(primary, beginInfo), "vkBeginCommandBuffer");
    }

    /// Starts measuring the GPU's time, unless it has started.
    void startClock() {
        if (isTimed) {
            return;
        }
        if (clock == null) {
            clock = QueryPool.create(gpu, VK_QUERY_TYPE_TIMESTAMP, 2);
        }
        isTimed = true;
        vkCmdResetQueryPool(primary, clock.handle(), 0, 2);
        vkCmdWriteTimestamp(primary, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, clock.handle(), 0);
    }

    VkCommandBuffer primary() {
        return primary;
    }

    VkCommandBuffer nextSecondary() {
        if (secondariesUsed == secondaries.size()) {
            secondaries.add(pool.newSecondary());
        }
        return secondaries.get(secondariesUsed++);
    }

    void freeWhenDone(Freeable object, long bytes) {
        garbage.add(object);
        garbageBytes += bytes;
    }

    long garbageBytes() {
        return garbageBytes;
    }

    void submit() {
        if (isTimed && clock != null) {
            vkCmdWriteTimestamp(primary, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, clock.handle(), 1);
        }
        Results.check(vkEndCommandBuffer(primary), "vkEndCommandBuffer");
        gpu.submit(submitInfo, fence);
    }

    /// Whether the GPU finishes it within that time.
    boolean finishes(long nanos) {
        int result =
                nanos == 0 ? vkGetFenceStatus(gpu.device(), fence) : vkWaitForFences(gpu.device(), fence, true, nanos);
        Results.check(result, "Waiting for the GPU");
        return result == VK_SUCCESS;
    }

    /// The GPU's time for a finished batch, or 0 if it was not measured.
    long gpuNanos() {
        if (!isTimed || clock == null) {
            return 0;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer ticks = stack.callocLong(2);
            Results.check(
                    vkGetQueryPoolResults(
                            gpu.device(), clock.handle(), 0, 2, ticks, Long.BYTES, VK_QUERY_RESULT_64_BIT),
                    "vkGetQueryPoolResults");
            long elapsed = (ticks.get(1) - ticks.get(0))
                    & (-1L >>> (Long.SIZE - gpu.physical().timestampBits()));
            return Math.max(
                    0, Math.round(elapsed * (double) gpu.physical().limits().timestampPeriod()));
        }
    }

    /// Makes a finished batch ready to begin again.
    void recycle() {
        Results.check(vkResetFences(gpu.device(), fence), "vkResetFences");
        pool.reset();
        secondariesUsed = 0;
        isTimed = false;
        freeGarbage();
    }

    private void freeGarbage() {
        garbage.forEach(Freeable::free);
        garbage.clear();
        garbageBytes = 0;
    }

    @Override
    public void free() {
        pool.free();
        freeGarbage();
        vkDestroyFence(gpu.device(), fence, null);
        if (clock != null) {
            clock.free();
        }
    }
}
