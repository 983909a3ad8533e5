package bundlescope.ui;

import bundlescope.debugger.engine.Engine;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/// Runs the window as the process's JavaFX application.
public final class Desktop {
    /// JavaFX warns that it is on the class path, which is as intended. A logger's level lasts only while it is held.
    private static final java.util.logging.Logger JAVAFX_LOG = java.util.logging.Logger.getLogger("javafx");

    private Desktop() {}

    /// Opens the window, and returns when it has been closed and the device with it.
    ///
    /// @throws UnsupportedOperationException if there is no display
    public static void run(Environment environment) {
        JAVAFX_LOG.setLevel(java.util.logging.Level.SEVERE);
        try (var engine = new Engine(environment.adapters())) {
            Runtime.getRuntime().addShutdownHook(new Thread(engine::close));
            // Loading Vulkan's libraries and JavaFX's at once can deadlock in the dynamic linker. Vulkan goes first, as
            // a driver may bring libraries that are newer than the system's.
            engine.device().join();
            showUntilClosed(environment, engine);
        }
    }

    private static void showUntilClosed(Environment environment, Engine engine) {
        var started = new CompletableFuture<Boolean>();
        // Outside the try: to end a toolkit that has not started would wait for ever.
        Platform.startup(() -> started.complete(true));
        try {
            started.thenComposeAsync(_ -> show(environment, engine), Platform::runLater)
                    .join();
        } finally {
            Platform.exit();
        }
    }

    /// Completes when the window has been closed.
    private static CompletableFuture<Boolean> show(Environment environment, Engine engine) {
        var closed = new CompletableFuture<Boolean>();
        // A desktop matches windows to menu entries by this name, which JavaFX has no public way to set.
        com.sun.glass.ui.Application.GetApplication().setName("Bundlescope");
        var stage = new Stage();
        MainWindow.show(stage, environment, engine, new Host().getHostServices()::showDocument);
        Thread.setDefaultUncaughtExceptionHandler(Thread.currentThread().getUncaughtExceptionHandler());
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> closed.complete(true));
        return closed;
    }

    /// JavaFX lends its way to the browser only to an `Application`.
    private static final class Host extends Application {
        @Override
        public void start(Stage stage) {
            throw new IllegalStateException("Never launched");
        }
    }
}
