package bundlescope.ui;

import bundlescope.debugger.engine.Cue;
import bundlescope.debugger.engine.Engine;
import bundlescope.debugger.engine.Player;
import bundlescope.ui.chrome.BugReports;
import bundlescope.ui.chrome.HelpActions;
import bundlescope.ui.chrome.WindowMemory;
import bundlescope.ui.files.FileActions;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Settings;
import bundlescope.ui.workspace.Source;
import bundlescope.ui.workspace.Workspace;
import bundlescope.webgpu.type.Mode;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Consumer;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/// One window: a workspace, a shell around it, and every feature installed.
public final class MainWindow {
    private static final Source FIRST_SAMPLE = new Source.Sample("basics/batch");

    private static final String SMALLEST_SAMPLE = "basics/triangle";

    private MainWindow() {}

    /// Builds the window on the stage and shows it. Closing it closes the workspace; the engine is the caller's.
    ///
    /// @param browser opens a web address in the user's browser
    public static Shell show(Stage stage, Environment environment, Engine engine, Consumer<String> browser) {
        var workspace = new Workspace(engine, new Settings(environment.settingsFolder()), environment.samples());
        Source first = Objects.requireNonNullElse(environment.open(), FIRST_SAMPLE);
        if (!(first instanceof Source.Untitled)) {
            workspace
                    .sample(first instanceof Source.Sample(String name) ? name : SMALLEST_SAMPLE)
                    .ifPresent(sample -> warmUp(engine, sample));
        }
        var shell = new Shell(workspace, stage, browser);
        Features.all(environment.version()).forEach(feature -> feature.install(shell));
        HelpActions.install(shell, environment.version());
        WindowMemory.restore(shell);
        Thread.currentThread().setUncaughtExceptionHandler(new BugReports(shell, environment.version()));
        workspace
                .document()
                .openingsProperty()
                .subscribe((_, _) -> shell.startPageShowingProperty().set(false));
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> workspace.close());
        FileActions.start(shell, first);
        stage.show();
        return shell;
    }

    /// Draws a frame while the window is still being built, so that the first that is shown finds the compilers loaded
    /// and, if it is of the same sample, its pipelines made.
    private static void warmUp(Engine engine, SampleScene sample) {
        var _ = engine.submit((adapter, progress) -> {
            try (var player = new Player(true)) {
                return player.play(
                        adapter, new Cue(sample.loader().get(), Map.of(), Mode.NATIVE, 0, OptionalInt.of(0)), progress);
            }
        });
    }
}
