package bundlescope.debugger.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DifferenceTest {
    @Test
    void theIntervalIsThatOfTheSignTestsTables() {
        // The 99% interval of a median: the extremes of 8, the 2nd of 12, the 4th of 20, the 37th of 100.
        assertThat(IntStream.of(7, 8, 12, 20, 100).map(Difference::outside)).containsExactly(-1, 0, 1, 3, 36);
        assertThat(Difference.outside(10_000)).isBetween(4_869, 4_872);
    }

    @Test
    void noiseAloneIsHardlyEverADifference() {
        var random = new Random(1);
        long found = IntStream.range(0, 400)
                .filter(_ ->
                        Difference.of(noisy(random, 100), noisy(random, 100)).isMeasurable())
                .count();
        assertThat(found).isLessThan(5);
    }

    @Test
    void aRealDifferenceIsFoundThroughNoiseAndPauses() {
        var random = new Random(2);
        for (int trial = 0; trial < 50; trial++) {
            long[] slow = noisy(random, 200);
            long[] fast = noisy(random, 100);
            assertThat(Difference.of(slow, fast).kind()).isEqualTo(Difference.Kind.GAIN);
            assertThat(Difference.of(fast, slow).kind()).isEqualTo(Difference.Kind.LOSS);
        }
    }

    @Test
    void aSteadyButSlightDifferenceDoesNotCount() {
        assertThat(steady(1_000_000, 950_000, 100).kind()).isEqualTo(Difference.Kind.NONE);
        assertThat(steady(4_000, 3_000, 100).kind()).isEqualTo(Difference.Kind.NONE);
        assertThat(steady(1_000_000, 850_000, 100))
                .isEqualTo(new Difference(Difference.Kind.GAIN, 150_000, 150_000, 150_000));
    }

    @Test
    void fiveFramesTellNothing() {
        assertThat(steady(1_000_000, 1_000, 5).kind()).isEqualTo(Difference.Kind.UNKNOWN);
    }

    @Test
    void theSpreadLeavesOutATenthAtEachEnd() {
        assertThat(Spread.of(LongStream.rangeClosed(1, 20).toArray())).isEqualTo(new Spread(3, 11, 18));
        assertThat(Spread.of(7)).isEqualTo(new Spread(7, 7, 7));
    }

    private static Difference steady(long before, long after, int rounds) {
        return Difference.of(
                LongStream.generate(() -> before).limit(rounds).toArray(),
                LongStream.generate(() -> after).limit(rounds).toArray());
    }

    /// Forty times that scatter by a fifth, with a long pause in one of twenty.
    private static long[] noisy(Random random, long micros) {
        return LongStream.generate(() -> (long) (micros * 1000 * Math.exp(0.2 * random.nextGaussian()))
                        + (random.nextInt(20) == 0 ? 5_000_000 : 0))
                .limit(40)
                .toArray();
    }
}
