package bundlescope.scene.bench;

import bundlescope.scene.run.RunError;

/// A scene raised an error while it was being timed. Its figures would be those of work that was not done.
public final class FaultyScene extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient RunError error;

    FaultyScene(RunError error) {
        super("a scene with errors is not timed");
        this.error = error;
    }

    public RunError error() {
        return error;
    }
}
