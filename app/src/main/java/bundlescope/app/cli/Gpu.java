package bundlescope.app.cli;

import bundlescope.scene.SceneException;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.backend.NullAdapter;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/// A command's hold on the GPU: it opens the adapter, runs each file's job under a time limit, and tears down.
///
/// A job runs on a thread of its own. Past its time it is cancelled, and if it does not stop, because it is stuck in
/// the driver, it is left behind with its adapter and the next job gets a new one. So a command always ends.
public final class Gpu implements AutoCloseable {
    private static final Duration FILE_TIME = Duration.ofMinutes(10);
    private static final Duration FRAME_TIME = Duration.ofMinutes(1);
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(5);
    private static final Duration POLL = Duration.ofMillis(100);

    /// Room for the deepest scene and shader that the limits allow.
    private static final long STACK_BYTES = 64 << 20;

    /// The work for one file.
    @FunctionalInterface
    public interface Job<T> {
        T run(Watch watch) throws IOException;
    }

    /// What a job has of its surroundings.
    public final class Watch {
        private volatile boolean cancelled;
        private volatile @Nullable Long frameStart;

        /// The adapter; one that only validates if the machine has no Vulkan device.
        public Adapter adapter() {
            return opened().adapter();
        }

        /// The adapter, for work that is pointless without a picture.
        ///
        /// @throws SceneException if the machine has no Vulkan device
        public Adapter drawingAdapter() {
            if (adapter().info().kind() == AdapterInfo.Kind.NONE) {
                throw new SceneException(
                        SceneException.Kind.UNSUPPORTED,
                        "this needs a Vulkan device: " + whyNoDevice().orElse("choose one with --device"),
                        Pointer.ROOT);
            }
            return adapter();
        }

        public boolean isCancelled() {
            return cancelled;
        }

        /// Puts the coming frame under the time limit for frames.
        public void frameStarts() {
            frameStart = System.nanoTime();
        }
    }

    private record Opened(Adapter adapter, @Nullable String whyNoDevice) {}

    private final DeviceOption device;
    private final @Nullable Duration timeout;
    private final Thread onSignal = new Thread(this::tearDown);
    private volatile CompletableFuture<Opened> opening;
    private volatile @Nullable Watch running;
    private volatile @Nullable Thread worker;
    private volatile boolean closing;

    Gpu(DeviceOption device, @Nullable Duration timeout) {
        this.device = device;
        this.timeout = timeout;
        opening = startOpening();
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    /// Why jobs only validate, if the machine has no Vulkan device.
    public Optional<String> whyNoDevice() {
        return Optional.ofNullable(opened().whyNoDevice());
    }

    public AdapterInfo info() {
        return opened().adapter().info();
    }

    /// Runs a job, and waits for it.
    ///
    /// @throws SceneException for whatever went wrong with the file, a time-out included
    /// @throws CommandException if the chosen device does not exist, or the process is being stopped
    public <T> T run(Job<T> job) {
        Watch watch = new Watch();
        FutureTask<T> task = new FutureTask<>(() -> job.run(watch));
        Thread thread =
                Thread.ofPlatform().name("run").daemon().stackSize(STACK_BYTES).unstarted(task);
        synchronized (this) {
            if (closing) {
                throw new CommandException("stopped");
            }
            running = watch;
            worker = thread;
            thread.start();
        }
        try {
            await(thread, watch);
        } catch (SceneException | OutOfMemoryError trouble) {
            // A job that fills the heap takes this thread's memory too.
            if (!stop()) {
                opening = startOpening();
            }
            throw Failures.asTrouble(trouble);
        }
        if (task.state() == Future.State.SUCCESS) {
            return task.resultNow();
        }
        throw closing
                ? new CommandException("stopped")
                : task.exceptionNow() instanceof CommandException misuse
                        ? misuse
                        : Failures.asTrouble(task.exceptionNow());
    }

    @Override
    public void close() {
        tearDown();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException _) {
            // A signal is already ending the process.
        }
    }

    private void await(Thread thread, Watch watch) {
        long start = System.nanoTime();
        while (!ends(thread, POLL)) {
            String reason = overdue(watch, start);
            if (reason != null) {
                throw new SceneException(SceneException.Kind.FAILED, reason, Pointer.ROOT);
            }
        }
    }

    private @Nullable String overdue(Watch watch, long start) {
        long now = System.nanoTime();
        Duration limit = Objects.requireNonNullElse(timeout, FILE_TIME);
        if (now - start > limit.toNanos()) {
            return "the file took longer than the time limit of " + limit.toSeconds() + " s, which --timeout sets";
        }
        Long frame = watch.frameStart;
        if (timeout == null && frame != null && now - frame > FRAME_TIME.toNanos()) {
            return "one frame, or setup, took longer than the time limit of " + FRAME_TIME.toSeconds()
                    + " s, which --timeout lifts";
        }
        return null;
    }

    /// Cancels the running job, and says whether it has stopped.
    private boolean stop() {
        Watch watch = running;
        if (watch != null) {
            watch.cancelled = true;
        }
        Thread thread = worker;
        worker = null;
        return thread == null || ends(thread, TIME_TO_STOP);
    }

    private synchronized void tearDown() {
        if (!closing) {
            closing = true;
            if (stop()) {
                ends(
                        Thread.ofPlatform()
                                .daemon()
                                .start(() -> opening.thenAccept(
                                                it -> it.adapter().close())
                                        .exceptionally(_ -> null)
                                        .join()),
                        TIME_TO_STOP);
            }
        }
    }

    /// Vulkan starts while the first file is read.
    private CompletableFuture<Opened> startOpening() {
        return CompletableFuture.supplyAsync(
                this::open, task -> Thread.ofPlatform().daemon().start(task));
    }

    private Opened open() {
        try {
            return new Opened(timeout == null ? device.open() : device.open(timeout), null);
        } catch (CommandException none) {
            if (device.isChosen()) {
                throw none;
            }
            return new Opened(new NullAdapter(), none.getMessage());
        }
    }

    private Opened opened() {
        try {
            return opening.join();
        } catch (CompletionException e) {
            throw new CommandException(Failures.explain(Objects.requireNonNullElse(e.getCause(), e)));
        }
    }

    private static boolean ends(Thread thread, Duration within) {
        try {
            return thread.join(within);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CommandException("stopped");
        }
    }
}
