package bundlescope.vulkan.queue;

import bundlescope.vulkan.device.Freeable;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.device.VulkanException;
import bundlescope.webgpu.backend.DeviceLostException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/// One WebGPU device's work in order: the batch that is being recorded, and those that the GPU still has.
///
/// Vulkan cannot cancel submitted work, so every wait has a time limit, past which the `VkDevice` is abandoned.
public final class Timeline {
    /// How far the CPU may run ahead. It bounds the memory that unfinished work holds.
    private static final int MAX_IN_FLIGHT = 256;

    private final Gpu gpu;
    private final Duration timeLimit;
    private final Barriers barriers = new Barriers(this);
    private final Deque<Batch> inFlight = new ArrayDeque<>();
    private final Deque<Batch> spare = new ArrayDeque<>();
    private @Nullable Batch open;
    private long heldBytes;
    private long gpuNanos;

    public Timeline(Gpu gpu, Duration timeLimit) {
        this.gpu = gpu;
        this.timeLimit = timeLimit;
    }

    public Gpu gpu() {
        return gpu;
    }

    public Barriers barriers() {
        return barriers;
    }

    /// The primary command buffer that is being recorded.
    public VkCommandBuffer commands() {
        return batch().primary();
    }

    /// A secondary command buffer that lasts for this batch only.
    public VkCommandBuffer throwAwaySecondary() {
        return batch().nextSecondary();
    }

    /// Counts the rest of this batch in [#gpuNanos].
    public void startClock() {
        if (gpu.physical().timestampBits() > 0) {
            batch().startClock();
        }
    }

    public long gpuNanos() {
        return gpuNanos;
    }

    private Batch batch() {
        if (open == null) {
            if (spare.isEmpty()) {
                retireFinished();
            }
            Batch batch = spare.isEmpty() ? new Batch(gpu) : spare.pop();
            open = batch;
            batch.begin();
        }
        return open;
    }

    /// Frees an object as soon as all that has been recorded so far is done.
    ///
    /// @param bytes the memory that it holds until then
    public void freeLater(Freeable object, long bytes) {
        Batch last = open != null ? open : inFlight.peekLast();
        if (last == null) {
            object.free();
        } else {
            last.freeWhenDone(object, bytes);
            heldBytes += bytes;
        }
    }

    /// Frees an object that the batch being recorded is about to use, once that batch is done.
    public void freeWithOpenBatch(Freeable object, long bytes) {
        batch();
        freeLater(object, bytes);
    }

    /// The memory that only unfinished work keeps alive.
    public long heldBytes() {
        return heldBytes;
    }

    public void submit() {
        if (open != null) {
            open.submit();
            inFlight.add(open);
            open = null;
            if (inFlight.size() > MAX_IN_FLIGHT) {
                awaitOldest();
            }
        }
    }

    /// Waits for all submitted work.
    public void await() {
        while (!inFlight.isEmpty()) {
            awaitOldest();
        }
    }

    private void awaitOldest() {
        if (!inFlight.getFirst().finishes(timeLimit.toNanos())) {
            String reason = "The GPU did not finish its work within the time limit of " + describe(timeLimit);
            gpu.abandon(reason);
            throw new DeviceLostException(reason);
        }
        retireOldest();
    }

    private static String describe(Duration limit) {
        return limit.toMillisPart() == 0 ? limit.toSeconds() + " s" : limit.toMillis() + " ms";
    }

    private void retireFinished() {
        while (!inFlight.isEmpty() && inFlight.getFirst().finishes(0)) {
            retireOldest();
        }
    }

    private void retireOldest() {
        Batch batch = inFlight.removeFirst();
        spare.push(batch);
        gpuNanos += batch.gpuNanos();
        heldBytes -= batch.garbageBytes();
        batch.recycle();
        if (isIdle()) {
            barriers.forget();
        }
    }

    /// Whether all work is known to be done, and none is being recorded.
    public boolean isIdle() {
        return open == null && inFlight.isEmpty();
    }

    /// Whether the GPU has let go of everything, by finishing or by being lost. It does not wait.
    public boolean isQuiet() {
        try {
            return inFlight.stream().allMatch(batch -> batch.finishes(0));
        } catch (VulkanException e) {
            return e.isDeviceLost();
        }
    }

    /// Frees every batch and what waited for it. The timeline must be quiet.
    public void close() {
        inFlight.forEach(Batch::free);
        inFlight.clear();
        if (open != null) {
            open.free();
            open = null;
        }
        spare.forEach(Batch::free);
        spare.clear();
    }
}
