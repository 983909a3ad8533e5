package bundlescope.ui;

import bundlescope.debugger.engine.Engine;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.Playback;
import bundlescope.ui.workspace.Source;
import bundlescope.vulkan.VulkanAdapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.assertj.core.util.Throwables;

/// The whole window for a benchmark, at 1280x720. It is headless where there is no `DISPLAY`.
final class TimedWindow implements AutoCloseable {
    final Path folder;
    final Shell shell;
    final Document document;
    final Playback playback;

    private final CompletableFuture<VulkanAdapter> adapter = new CompletableFuture<>();
    private final Engine engine;
    private final Queue<BooleanSupplier> watchers = new ConcurrentLinkedQueue<>();

    TimedWindow() throws IOException {
        System.getProperties().putIfAbsent("glass.platform", System.getenv("DISPLAY") == null ? "headless" : "gtk");
        System.getProperties().putIfAbsent("prism.order", "sw");
        folder = Files.createTempDirectory("bundlescope");
        var environment = new Environment(
                () -> adapter.completeAsync(WindowTest::vulkan, Runnable::run).join(),
                WindowTest.samples(),
                null,
                folder,
                "benchmark");
        engine = new Engine(environment.adapters());
        Platform.startup(() -> {});
        shell = get(() -> {
            Shell shown = MainWindow.show(new Stage(), environment, engine, _ -> {});
            Thread.currentThread().setUncaughtExceptionHandler((_, bug) -> {
                System.err.println(Throwables.getStackTrace(bug));
                Runtime.getRuntime().halt(1);
            });
            shown.stage().setWidth(1280);
            shown.stage().setHeight(720);
            shown.stage().getScene().addPostLayoutPulseListener(() -> watchers.removeIf(BooleanSupplier::getAsBoolean));
            return shown;
        });
        document = shell.workspace().document();
        playback = shell.workspace().playback();
        until(() -> playback.pictureProperty().get() != null);
    }

    static Scene sample(String name) {
        return Samples.named(name).orElseThrow().scene();
    }

    VulkanAdapter adapter() {
        return adapter.join();
    }

    void open(Scene scene, boolean playing) {
        act(() -> {
            document.open(scene, new Source.Untitled());
            playback.playingProperty().set(playing);
        });
        until(playback::isSettled);
    }

    /// Waits for the first pulse in which the condition holds.
    void until(BooleanSupplier condition) {
        var met = new CompletableFuture<Boolean>();
        watchers.add(() -> {
            Platform.requestNextPulse();
            return condition.getAsBoolean() && met.complete(true);
        });
        act(Platform::requestNextPulse);
        met.orTimeout(2, TimeUnit.MINUTES).join();
    }

    static void act(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    static <T> T get(Supplier<T> value) {
        return CompletableFuture.supplyAsync(value, Platform::runLater).join();
    }

    @Override
    public void close() throws IOException {
        act(shell.stage()::hide);
        engine.close();
        Platform.exit();
        try (var files = Files.walk(folder)) {
            for (Path file : files.toList().reversed()) {
                Files.delete(file);
            }
        }
    }
}
