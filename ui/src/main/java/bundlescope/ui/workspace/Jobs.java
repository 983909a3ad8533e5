package bundlescope.ui.workspace;

import bundlescope.debugger.engine.Engine;
import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.engine.Request;
import bundlescope.debugger.engine.Work;
import bundlescope.scene.AtomicFile;
import bundlescope.scene.SceneException;
import bundlescope.ui.widgets.Tone;
import bundlescope.webgpu.backend.DeviceLostException;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/// Runs work off the FX thread and brings its result back to it.
///
/// A job with a title shows in the status bar, with its progress and a button that cancels it. A failure that is the
/// scene's or the disk's becomes a notice; any other is a bug, and is reported as one. A cancelled job says nothing.
public final class Jobs {
    /// Work that needs no device.
    @FunctionalInterface
    public interface Task<T> {
        T run(Progress progress) throws IOException;
    }

    /// A job that the user can see.
    public record Job(String title, Request<?> request) {}

    private final Engine engine;
    private final Notices notices;
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    private final ObservableList<Job> view = FXCollections.unmodifiableObservableList(running);

    Jobs(Engine engine, Notices notices) {
        this.engine = engine;
        this.notices = notices;
    }

    public ObservableList<Job> running() {
        return view;
    }

    /// Long work on the device. Playing waits for it.
    ///
    /// @param title what goes on, such as "Minimising"
    public <T> Request<T> onEngine(String title, Work<T> work, Consumer<? super T> done) {
        return watch(title, engine.submit(work), done);
    }

    /// Long work on a thread of its own.
    public <T> Request<T> inBackground(String title, Task<T> task, Consumer<? super T> done) {
        return watch(title, onOwnThread(title, task), done);
    }

    /// Work on a thread of its own that the user did not ask for, and does not see.
    public static <T> Request<T> unseen(String name, Task<T> task, Consumer<? super T> done) {
        Request<T> request = onOwnThread(name, task);
        whenDone(request, done, Jobs::reportBug);
        return request;
    }

    private static <T> Request<T> onOwnThread(String title, Task<T> task) {
        var request = new Request<T>();
        Thread.ofPlatform()
                .name(title)
                .daemon()
                .stackSize(Engine.STACK_BYTES)
                .start(() -> request.fulfil(() -> task.run(request.progress())));
        return request;
    }

    /// Short work on the device, unseen by the user, in place of any that waits with the same tag. A scene that cannot
    /// run gives no result and no notice, as playback already says what is wrong with it.
    public <T> Request<T> latest(Object tag, Work<T> work, Consumer<? super T> done) {
        Request<T> request = engine.submit(tag, work);
        whenDone(request, done, failure -> {
            if (!(failure instanceof SceneException || failure instanceof DeviceLostException)) {
                reportBug(failure);
            }
        });
        return request;
    }

    /// Hands a request's result, or its failure, to the FX thread. Neither is called if the request was cancelled.
    public static <T> void whenDone(Request<T> request, Consumer<? super T> done, Consumer<Throwable> failed) {
        var _ = request.result()
                .whenComplete((value, failure) -> Platform.runLater(() -> {
                    if (request.progress().isCancelled() || failure instanceof CancellationException) {
                        return;
                    }
                    if (failure == null) {
                        done.accept(value);
                    } else {
                        failed.accept(failure);
                    }
                }));
    }

    /// Passes an unexpected exception to this thread's handler, which logs and shows it.
    public static void reportBug(Throwable failure) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    }

    /// Puts a request in the status bar until it ends, unless it is there already.
    public void show(String title, Request<?> request) {
        var job = new Job(title, request);
        if (!running.contains(job)) {
            running.add(job);
            var _ = request.result().whenComplete((_, _) -> Platform.runLater(() -> running.remove(job)));
        }
    }

    private <T> Request<T> watch(String title, Request<T> request, Consumer<? super T> done) {
        show(title, request);
        whenDone(request, done, failure -> {
            switch (failure) {
                case IOException e -> notices.post(Tone.DANGER, title + " failed", AtomicFile.explain(e));
                case SceneException _, DeviceLostException _ ->
                    notices.post(Tone.DANGER, title + " failed", String.valueOf(failure.getMessage()));
                default -> reportBug(failure);
            }
        });
        return request;
    }
}
