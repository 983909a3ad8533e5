package bundlescope.app;

import bundlescope.app.cli.DeviceOption;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/// The run from which the launcher makes its AOT cache. It does what users start with, so that those classes are
/// loaded and linked ahead of time: it checks some samples, and shows the window, off screen, for a moment.
public final class Training {
    private static final Duration WINDOW_TIME = Duration.ofSeconds(6);

    private Training() {}

    /// Trains, and ends the process.
    ///
    /// @param args a folder that it may write to
    public static void main(String[] args) throws InterruptedException {
        Path scratch = Path.of(args[0]);
        PrintWriter unseen = new PrintWriter(Writer.nullWriter());
        Main.run(unseen, unseen, "check", "--json", "--pictures", scratch.toString(), "basics");
        Main.run(unseen, unseen, "check", "errors", "pitfalls/baked-value");
        // The cache also keeps the JIT's profiles, with which the code of a frame is optimised far sooner.
        Main.run(unseen, unseen, "bench", "--set", "draws=40", "meshes", "animometer-offsets");
        Main.run(unseen, unseen, "bench", "--mode", "direct", "--set", "draws=40", "meshes");

        System.setProperty("glass.platform", "headless");
        System.setProperty("prism.order", "sw");
        Thread.ofPlatform()
                .daemon()
                .start(() -> Window.open(null, new DeviceOption(), List.of(), scratch))
                .join(WINDOW_TIME);
        System.exit(0);
    }
}
