package bundlescope.debugger.compare;

import java.time.Duration;
/// How long a comparison works. A round is one frame in each mode.
///
/// @param rehearses whether to start with many short frames, for the JIT's sake
/// @param leastRounds are timed however long they take
/// @param mostRounds are timed if they fit into `measuring`

public record Effort(boolean rehearses, Duration warmUp, int leastRounds, int mostRounds, Duration measuring) {
    public static final Effort USUAL = new Effort(true, Duration.ofMillis(1_500), 12, 300, Duration.ofSeconds(3));

    /// For each point of a sweep that follows a comparison of usual effort.
    public static final Effort POINT = new Effort(false, Duration.ofMillis(200), 12, 150, Duration.ofMillis(600));

    /// The same, with just so many rounds.
    public Effort withRounds(int rounds) {
        return new Effort(rehearses, warmUp, rounds, rounds, measuring);
    }
}
