package bundlescope.ui.chrome;

import bundlescope.scene.AtomicFile;
import bundlescope.ui.files.Documents;
import bundlescope.ui.frame.Choice;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javafx.application.Platform;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/// Logs an unexpected exception and shows it, with ways to save the work and to pass the report on.
public final class BugReports implements Thread.UncaughtExceptionHandler {
    private static final long MOST_LOG_BYTES = 1 << 20;

    private final Shell shell;
    private final String version;
    private final Path log;
    /// The places that have thrown, so that a fault which returns in every frame is reported once.
    private final Set<String> reported = ConcurrentHashMap.newKeySet();

    public BugReports(Shell shell, String version) {
        this.shell = shell;
        this.version = version;
        log = shell.workspace().settings().folder().resolve("errors.log");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable bug) {
        if (!reported.add(bug.getClass()
                + Arrays.stream(bug.getStackTrace()).limit(3).toList().toString())) {
            return;
        }
        var trace = new StringWriter();
        bug.printStackTrace(new PrintWriter(trace));
        String report = "Bundlescope %s, Java %s, %s %s\n%s, thread %s\n\n%s"
                .formatted(
                        version,
                        Runtime.version(),
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        Instant.now(),
                        thread.getName(),
                        trace);
        String logged = log(report);
        Platform.runLater(() -> show(report, logged));
    }

    /// Returns a sentence that says where the report is.
    private String log(String report) {
        try {
            Files.createDirectories(shell.workspace().settings().folder());
            boolean full = Files.exists(log) && Files.size(log) > MOST_LOG_BYTES;
            Files.writeString(
                    log,
                    report + "\n",
                    StandardOpenOption.CREATE,
                    full ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND);
            return "The report is also in " + log + ".";
        } catch (IOException e) {
            return "The report could not be logged: " + AtomicFile.explain(e) + ".";
        }
    }

    private void show(String report, String logged) {
        var text = Widgets.describe(Widgets.styled(new TextArea(report), "mono"), "The report");
        text.setEditable(false);
        text.setPrefSize(680, 240);
        var tools = new HBox(
                8,
                Widgets.button(
                        "Copy the report", "Copy the report to the clipboard", () -> Widgets.copyToClipboard(report)),
                Widgets.button("Save the report…", "Save the report as a text file", () -> save(report)));
        var intro = Widgets.wrapped(
                "This is a fault in Bundlescope. Your scene is intact, and you can go on. " + logged, "muted");
        intro.setPrefWidth(680);
        shell.showSheet(
                "Something went wrong",
                new VBox(10, intro, text, tools),
                new Choice("Save my scene…", Documents.of(shell)::saveAs),
                Choice.dismiss("Go on"));
    }

    private void save(String report) {
        shell.files()
                .chooseToSave("Save the report", "Text", "bundlescope-report.txt")
                .ifPresent(file -> shell.workspace()
                        .jobs()
                        .inBackground(
                                "Saving the report",
                                _ -> {
                                    AtomicFile.write(file, report);
                                    return file;
                                },
                                _ -> shell.workspace().notices().post(Tone.SUCCESS, "Report saved", file.toString())));
    }
}
