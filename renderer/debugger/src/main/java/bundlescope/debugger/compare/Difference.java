package bundlescope.debugger.compare;

import java.util.Locale;
import java.util.stream.IntStream;

/// By how much one mode is cheaper than another, from frames that were timed in pairs.
///
/// The interval is the sign test's, which assumes nothing about how the times are spread. Two runs of the same work
/// can differ steadily by some percent, as their objects lie differently in memory, so a small difference does not
/// count however many frames agree on it.
///
/// @param median of the savings, in nanoseconds; negative for a loss
/// @param low the lower end of the median's 99% confidence interval
/// @param high its upper end
public record Difference(Kind kind, long median, long low, long high) {
    private static final double EACH_TAIL = 0.005;
    private static final double LEAST_SHARE = 0.1;
    private static final long LEAST_NANOS = 2_000;

    public enum Kind {
        GAIN,
        LOSS,
        NONE,
        /// There are too few frames for any interval.
        UNKNOWN;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /// What `after` saves against `before`. Both have a time for each round, and at least one.
    public static Difference of(long[] before, long[] after) {
        int rounds = before.length;
        long[] savings = IntStream.range(0, rounds)
                .mapToLong(round -> before[round] - after[round])
                .sorted()
                .toArray();
        long median = savings[rounds / 2];
        int outside = outside(rounds);
        if (outside < 0) {
            return new Difference(Kind.UNKNOWN, median, savings[0], savings[rounds - 1]);
        }
        long low = savings[outside];
        long high = savings[rounds - 1 - outside];
        long apart = Spread.of(before).median() - Spread.of(after).median();
        long least = Math.max(
                LEAST_NANOS, (long) (LEAST_SHARE * (double) Spread.of(before).median()));
        Kind kind = low > 0 && Math.min(median, apart) >= least
                ? Kind.GAIN
                : high < 0 && Math.max(median, apart) <= -least ? Kind.LOSS : Kind.NONE;
        return new Difference(kind, median, low, high);
    }

    public boolean isMeasurable() {
        return kind == Kind.GAIN || kind == Kind.LOSS;
    }

    /// How many of the sorted savings lie outside the interval at each end, or -1 if even all of them are too few.
    static int outside(int rounds) {
        double logChance = -rounds * Math.log(2);
        double tail = Math.exp(logChance);
        int count = -1;
        while (tail <= EACH_TAIL) {
            count++;
            logChance += Math.log((double) (rounds - count) / (count + 1));
            tail += Math.exp(logChance);
        }
        return count;
    }
}
