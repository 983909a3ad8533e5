package bundlescope.ui.compare;

import bundlescope.debugger.compare.Comparer;
import bundlescope.debugger.compare.Comparison;
import bundlescope.debugger.compare.Effort;
import bundlescope.debugger.compare.Sweep;
import bundlescope.debugger.engine.Engine;
import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.engine.Request;
import bundlescope.debugger.engine.Work;
import bundlescope.debugger.measure.BrowserFigures;
import bundlescope.debugger.measure.BrowserMeasurement;
import bundlescope.debugger.text.Words;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.bench.FaultyScene;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.Workspace;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.DeviceLostException;
import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;

/// The measurements of the Compare pane, and the one that is under way.
final class CompareModel {
    private static final long BROWSER_POLL_MILLIS = 100;
    private static final double SHARE_BEFORE_SWEEP = 0.3;

    /// What has been measured of one scene, with the params that it had.
    record Measured(
            Scene scene,
            Comparison result,
            @Nullable Sweep sweep,
            @Nullable BrowserFigures browser) {}

    private final Workspace workspace;
    private final Consumer<String> browser;
    private final ReadOnlyObjectWrapper<@Nullable Measured> measured = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Request<?>> running = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper trouble = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper stale = new ReadOnlyBooleanWrapper();
    private Effort effort = Effort.USUAL;
    private Effort pointEffort = Effort.POINT;

    CompareModel(Workspace workspace, Consumer<String> browser) {
        this.workspace = workspace;
        this.browser = browser;
        stale.bind(Bindings.createBooleanBinding(
                () -> measured.get() != null && current() == null,
                measured,
                workspace.playback().sceneProperty()));
        workspace.document().openingsProperty().subscribe((_, _) -> {
            cancel();
            measured.set(null);
            trouble.set("");
        });
    }

    ReadOnlyObjectProperty<@Nullable Measured> measuredProperty() {
        return measured.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<@Nullable Request<?>> runningProperty() {
        return running.getReadOnlyProperty();
    }

    /// Why the last measurement failed; empty if it did not.
    ReadOnlyStringProperty troubleProperty() {
        return trouble.getReadOnlyProperty();
    }

    /// Whether the scene or a param has changed since it was measured.
    ReadOnlyBooleanProperty staleProperty() {
        return stale.getReadOnlyProperty();
    }

    /// Makes every measurement as short as this, for tests.
    void setEffort(Effort all) {
        effort = all;
        pointEffort = all;
    }

    void compare() {
        compareThen(() -> {});
    }

    void sweep(Sweep.Range range) {
        Scene scene = workspace.playback().scene();
        Measured known = current();
        Work<Measured> work = (adapter, progress) -> {
            double start = known == null ? SHARE_BEFORE_SWEEP : 0;
            Comparison result = known == null
                    ? comparer(adapter, effort, progress, 0, start).compare(scene)
                    : known.result();
            Sweep sweep = Sweep.of(scene, range, comparer(adapter, pointEffort, progress, start, 1));
            return new Measured(scene, result, sweep, known == null ? null : known.browser());
        };
        start("Sweeping", workspace.engine().submit(work), measured::set);
    }

    /// Compares first if need be, so that the browser's figures have the product's beside them.
    void measureInBrowser() {
        Measured known = current();
        if (known == null) {
            compareThen(this::measureInBrowser);
            return;
        }
        // Playing would compete with the browser for the CPU and the GPU.
        workspace.playback().pause();
        var request = new Request<BrowserFigures>();
        Thread.ofPlatform()
                .name("browser measurement")
                .daemon()
                .stackSize(Engine.STACK_BYTES)
                .start(() -> request.fulfil(
                        () -> awaitBrowser(known.result().rivals().bundled(), request.progress())));
        start(
                "Measuring in your browser",
                request,
                figures -> measured.set(new Measured(known.scene(), known.result(), known.sweep(), figures)));
    }

    void cancel() {
        if (running.get() instanceof Request<?> request) {
            request.cancel();
        }
    }

    private void compareThen(Runnable next) {
        Scene scene = workspace.playback().scene();
        Measured known = current();
        Work<Comparison> work =
                (adapter, progress) -> comparer(adapter, effort, progress, 0, 1).compare(scene);
        start("Comparing", workspace.engine().submit(work), result -> {
            measured.set(new Measured(
                    scene, result, known == null ? null : known.sweep(), known == null ? null : known.browser()));
            if (current() != null) {
                next.run();
            }
        });
    }

    private BrowserFigures awaitBrowser(Scene scene, Progress progress) throws IOException, InterruptedException {
        try (BrowserMeasurement measurement = BrowserMeasurement.start(scene)) {
            progress.checkCancelled();
            progress.report(Progress.UNKNOWN, "waiting for the page");
            Platform.runLater(() -> browser.accept(measurement.address().toString()));
            while (!measurement.figures().isDone()) {
                progress.checkCancelled();
                Thread.sleep(BROWSER_POLL_MILLIS);
            }
            return measurement.figures().get();
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof IOException refusal
                    ? new IOException("The browser measured nothing. " + refusal.getMessage(), refusal)
                    : new IOException("The browser sent no figures in time.", failure);
        }
    }

    private @Nullable Measured current() {
        Measured last = measured.get();
        return last != null && last.scene().equals(workspace.playback().scene()) ? last : null;
    }

    private static Comparer comparer(Adapter adapter, Effort effort, Progress progress, double from, double to) {
        return new Comparer(
                adapter,
                effort,
                progress::isCancelled,
                (done, message) -> progress.report(from + (to - from) * done, message));
    }

    private <T> void start(String title, Request<T> request, Consumer<T> done) {
        cancel();
        trouble.set("");
        running.set(request);
        workspace.jobs().show(title, request);
        Jobs.whenDone(request, done, failure -> trouble.set(explain(failure)));
        var _ = request.result()
                .whenComplete((_, _) -> Platform.runLater(() -> {
                    if (request.equals(running.get())) {
                        running.set(null);
                    }
                }));
    }

    /// A failure in words. One that is not the scene's or the browser's is reported as a bug as well.
    static String explain(Throwable failure) {
        return switch (failure) {
            case FaultyScene faulty ->
                "A scene with errors is not timed. "
                        + Words.capitalized(faulty.error().message());
            case SceneException refusal -> Words.capitalized(refusal.reason());
            case IOException _, DeviceLostException _ -> String.valueOf(failure.getMessage());
            default -> {
                Jobs.reportBug(failure);
                yield "A fault in Bundlescope stopped the work.";
            }
        };
    }
}
