package bundlescope.vulkan;

import bundlescope.vulkan.device.VulkanException;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.webgpu.backend.Backend;
import bundlescope.webgpu.backend.DeviceLostException;
import bundlescope.webgpu.backend.Handle;
import bundlescope.webgpu.backend.Timings;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TexelCopyBufferLayout;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.resource.GpuBuffer;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Guards an [Engine]: no call reaches a device that has failed or is being torn down.
///
/// One thread makes the calls. The lock is for the adapter, which may close from another while the process exits.
/// A call that fails may leave a command buffer half recorded, so any failure but a refused object is final.
final class VulkanBackend implements Backend {
    private static final long EVICTION_PATIENCE_SECONDS = 2;

    private final Timeline timeline;
    private final Engine engine;
    private final ReentrantLock lock = new ReentrantLock();
    private @Nullable String failure;
    private boolean isClosed;
    private boolean isFreed;

    VulkanBackend(Timeline timeline, Engine engine) {
        this.timeline = timeline;
        this.engine = engine;
    }

    @Override
    public Handle create(GpuObject object) {
        return get(() -> engine.create(object));
    }

    @Override
    public void destroy(GpuObject object) {
        lock.lock();
        try {
            // Letting go of something is never an error, not even on a lost device.
            if (obstacle() == null) {
                run(() -> engine.destroy(object));
            }
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void writeBuffer(GpuBuffer buffer, long offset, MemorySegment data) {
        run(() -> engine.writeBuffer(buffer, offset, data));
    }

    @Override
    public void writeTexture(
            TexelCopyTextureInfo destination, MemorySegment data, TexelCopyBufferLayout layout, Extent3D size) {
        run(() -> engine.writeTexture(destination, data, layout, size));
    }

    @Override
    public void readBuffer(GpuBuffer buffer, long offset, MemorySegment into) {
        run(() -> engine.readBuffer(buffer, offset, into));
    }

    @Override
    public void readTexture(TexelCopyTextureInfo source, Extent3D size, MemorySegment into) {
        run(() -> engine.readTexture(source, size, into));
    }

    @Override
    public void submit(List<Command> commands) {
        run(() -> engine.submit(commands));
    }

    @Override
    public void waitIdle() {
        run(engine::waitIdle);
    }

    @Override
    public void timeGpu(boolean on) {
        engine.timeGpu(on);
    }

    @Override
    public Timings timings() {
        return engine.timings();
    }

    @Override
    public @Nullable String replayReason(GpuRenderBundle bundle) {
        return engine.replayReason(bundle);
    }

    void collectGarbage() {
        run(engine::collectGarbage);
    }

    private void run(Runnable call) {
        get(() -> {
            call.run();
            return this;
        });
    }

    private <T> T get(Supplier<T> call) {
        lock.lock();
        try {
            String obstacle = obstacle();
            if (obstacle != null) {
                throw new DeviceLostException(obstacle);
            }
            return call.get();
        } catch (Violation refusal) {
            throw refusal;
        } catch (VulkanException e) {
            throw new DeviceLostException(fail(e));
        } catch (RuntimeException | Error e) {
            failure = e instanceof DeviceLostException ? e.getMessage() : "An earlier call failed with " + e;
            throw e;
        } finally {
            lock.unlock();
        }
    }

    private @Nullable String obstacle() {
        return failure != null ? failure : timeline.gpu().lossReason();
    }

    private String fail(VulkanException e) {
        String reason = (e.isOutOfMemory() ? "The GPU ran out of memory: " : "The GPU was lost: ") + e.getMessage();
        if (!e.isOutOfMemory()) {
            timeline.gpu().abandon(reason);
        }
        failure = reason;
        return reason;
    }

    @Override
    public void close() {
        lock.lock();
        try {
            if (!isClosed) {
                isClosed = true;
                failure = "The device is closed";
                finishWork();
            }
            freeIfQuiet();
        } finally {
            lock.unlock();
        }
    }

    private void finishWork() {
        try {
            if (timeline.gpu().lossReason() == null) {
                timeline.await();
            }
        } catch (VulkanException e) {
            fail(e);
        } catch (DeviceLostException _) {
            // Nobody needs the results any more, and the next back end gets a new device.
        }
    }

    private void freeIfQuiet() {
        if (!isFreed && timeline.isQuiet()) {
            isFreed = true;
            engine.free();
        }
    }

    /// Closes it for the adapter, unless its own thread is stuck in a call.
    void evict() {
        try {
            if (lock.tryLock(EVICTION_PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                try {
                    close();
                } finally {
                    lock.unlock();
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /// Whether it is closed and has nothing left on the `VkDevice`. If hung work has ended since, that is freed now.
    boolean isGone() {
        if (!lock.tryLock()) {
            return false;
        }
        try {
            if (isClosed) {
                freeIfQuiet();
            }
            return isFreed;
        } finally {
            lock.unlock();
        }
    }
}
