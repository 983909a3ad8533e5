package bundlescope.debugger.engine;

import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.NullAdapter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// The one thread that owns the device.
///
/// Requests run one at a time in the order of their arrival, and nobody waits for them. A request with a tag replaces
/// the waiting one with that tag, so that scrubbing a slider costs one run and not one for each position. Work that
/// goes on for ever, such as playing, asks again for each frame, which lets other requests in between.
public final class Engine implements AutoCloseable {
    /// Room for the deepest nesting that a scene and its shaders are allowed.
    public static final long STACK_BYTES = 64L << 20;

    private static final Duration CLOSING_TIME = Duration.ofSeconds(15);

    private record Entry<T>(Object tag, Work<T> work, Request<T> request) {
        void run(Adapter adapter) {
            request.fulfil(() -> work.run(adapter, request.progress()));
        }
    }

    private final CompletableFuture<DeviceStatus> device = new CompletableFuture<>();
    private final SequencedMap<Object, Entry<?>> waiting = new LinkedHashMap<>();
    private final List<Runnable> closers = new CopyOnWriteArrayList<>();
    private final Thread thread;
    private @Nullable Entry<?> running;
    private boolean closed;

    /// Starts the thread, which opens the adapter at once.
    ///
    /// @param adapters gives the GPU, or throws with the reason why there is none
    public Engine(Supplier<? extends Adapter> adapters) {
        thread = Thread.ofPlatform()
                .name("engine")
                .daemon()
                .stackSize(STACK_BYTES)
                .unstarted(() -> serve(adapters));
        thread.start();
    }

    /// Completes, on the engine's thread, once the adapter is open.
    public CompletableFuture<DeviceStatus> device() {
        return device;
    }

    public <T> Request<T> submit(Work<T> work) {
        return submit(new Object(), work);
    }

    /// Queues work in place of any that waits with an equal tag. Work that already runs is left to finish.
    public <T> Request<T> submit(Object tag, Work<T> work) {
        var entry = new Entry<>(tag, work, new Request<>());
        Entry<?> dropped;
        synchronized (waiting) {
            dropped = closed ? entry : waiting.putLast(tag, entry);
            waiting.notifyAll();
        }
        if (dropped != null) {
            dropped.request().cancel();
        }
        return entry.request();
    }

    /// Runs on the engine's thread before the adapter is closed. Whoever keeps a run between requests closes it here.
    public void onClose(Runnable closer) {
        closers.add(closer);
    }

    /// Cancels all work and waits for the adapter to close, as some drivers crash a process that exits with it open.
    /// The wait has a limit, so that a hung driver cannot keep the process alive.
    @Override
    public void close() {
        var unfinished = new ArrayList<Entry<?>>();
        synchronized (waiting) {
            closed = true;
            unfinished.addAll(waiting.values());
            waiting.clear();
            if (running != null) {
                unfinished.add(running);
            }
            waiting.notifyAll();
        }
        unfinished.forEach(entry -> entry.request().cancel());
        try {
            thread.join(CLOSING_TIME);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve(Supplier<? extends Adapter> adapters) {
        try (Adapter adapter = open(adapters)) {
            boolean serving = true;
            while (serving) {
                serving = runNext(adapter);
            }
            closers.forEach(Runnable::run);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private Adapter open(Supplier<? extends Adapter> adapters) {
        try {
            Adapter adapter = adapters.get();
            device.complete(new DeviceStatus(adapter.info(), null));
            return adapter;
        } catch (RuntimeException | LinkageError failure) {
            var none = new NullAdapter();
            device.complete(new DeviceStatus(
                    none.info(), Objects.requireNonNullElse(failure.getMessage(), failure.toString())));
            return none;
        }
    }

    private boolean runNext(Adapter adapter) throws InterruptedException {
        Entry<?> next;
        synchronized (waiting) {
            running = null;
            while (waiting.isEmpty() && !closed) {
                waiting.wait();
            }
            if (closed) {
                return false;
            }
            next = Objects.requireNonNull(waiting.pollFirstEntry()).getValue();
            running = next;
        }
        next.run(adapter);
        return true;
    }
}
