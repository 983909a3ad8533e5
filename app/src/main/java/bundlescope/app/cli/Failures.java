package bundlescope.app.cli;

import bundlescope.scene.AtomicFile;
import bundlescope.scene.SceneException;
import bundlescope.scene.SceneLimit;
import bundlescope.scene.json.Pointer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;

/// Puts exceptions into words, so that no user is shown a stack trace.
public final class Failures {
    private Failures() {}

    public static String explain(Throwable failure) {
        return switch (failure) {
            case CommandException _, SceneException _ -> String.valueOf(failure.getMessage());
            case UncheckedIOException e when e.getCause() != null -> explain(e.getCause());
            case FileSystemException e -> e.getFile() + ": " + AtomicFile.explain(e);
            case IOException e -> AtomicFile.explain(e);
            case OutOfMemoryError _ -> SceneLimit.heapRefusal();
            default -> "a fault in Bundlescope: " + failure + log(failure);
        };
    }

    /// The trouble of one file, whatever was thrown.
    public static SceneException asTrouble(Throwable failure) {
        return failure instanceof SceneException trouble
                ? trouble
                : new SceneException(SceneException.Kind.FAILED, explain(failure), Pointer.ROOT);
    }

    /// Keeps the trace for a bug report, and says where.
    private static String log(Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        try {
            return " (details for a bug report: "
                    + Files.writeString(Files.createTempFile("bundlescope-fault-", ".txt"), trace.toString()) + ")";
        } catch (IOException _) {
            return "";
        }
    }
}
