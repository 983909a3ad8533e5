package bundlescope.debugger.engine;

import java.util.concurrent.CancellationException;

/// The link between long work and whoever waits for it: reports go one way, and a request to stop goes the other.
/// Any thread may use it. Reporting only stores two values, so it may be done as often as is convenient.
public final class Progress {
    /// The fraction of work whose length is not known.
    public static final double UNKNOWN = -1;

    private volatile double fraction = UNKNOWN;
    private volatile String message = "";
    private volatile boolean cancelled;

    /// @param fraction from 0 to 1, or [#UNKNOWN]
    public void report(double fraction, String message) {
        this.fraction = fraction;
        this.message = message;
    }

    public double fraction() {
        return fraction;
    }

    public String message() {
        return message;
    }

    public void cancel() {
        cancelled = true;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    /// @throws CancellationException if the work should stop
    public void checkCancelled() {
        if (cancelled) {
            throw new CancellationException();
        }
    }
}
