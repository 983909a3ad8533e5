package bundlescope.ui.workspace;

import javafx.animation.AnimationTimer;

/// Beats on the screen's pulses, 60 times a second whatever the screen's rate, as a scene's `time` assumes.
final class Metronome extends AnimationTimer {
    private static final long PERIOD_NANOS = 1_000_000_000 / 60;
    /// Pulses come a little early or late; one that is this near to the beat counts.
    private static final long SLACK_NANOS = PERIOD_NANOS / 2;

    private final Runnable beat;
    private long due = System.nanoTime();

    Metronome(Runnable beat) {
        this.beat = beat;
    }

    @Override
    public void handle(long pulseTime) {
        long now = System.nanoTime();
        if (now - due >= -SLACK_NANOS) {
            due = Math.max(due + PERIOD_NANOS, now);
            beat.run();
        }
    }
}
