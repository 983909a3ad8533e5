package bundlescope.scene.bench;

import bundlescope.scene.run.FrameReport;
import bundlescope.scene.run.RunError;

/// A scene raised an error while it was being timed. Its figures would be those of work that was not done.
public final class FaultyScene extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient RunError error;

    FaultyScene(RunError error) {
        super("a scene with errors is not timed");
        this.error = error;
    }

    /// Throws for the report's first error, if it has one.
    public static void refuse(FrameReport report) {
        if (!report.errors().isEmpty()) {
            throw new FaultyScene(report.errors().getFirst());
        }
    }

    public RunError error() {
        return error;
    }
}
