package bundlescope.debugger.trace;

/// Bounds the time and memory of a trace. Each call, each execution of a bundle and each use of a resource costs one.
final class Budget {
    /// Past this, no frame is started but the first few.
    static final long USUAL = 1_000_000;

    /// Past this, the trace ends at once.
    static final long MOST = 6_000_000;

    /// Ends the traced run in the middle of a step.
    static final class Exhausted extends RuntimeException {
        Exhausted() {
            super("The trace is full", null, false, false);
        }
    }

    private long spent;

    void spend(long units) {
        spent += units;
        if (spent > MOST) {
            throw new Exhausted();
        }
    }

    boolean allowsMoreFrames() {
        return spent <= USUAL;
    }
}
