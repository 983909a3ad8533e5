package bundlescope.debugger.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SweepTest {
    @Test
    void aWideRangeGoesByPowersOfTen() {
        assertThat(new Sweep.Range("n", 1, 1000, true).values())
                .containsExactly(1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0);
        assertThat(new Sweep.Range("n", 0, 50, true).values()).containsExactly(0.0, 1.0, 3.0, 10.0, 30.0, 50.0);
        assertThat(new Sweep.Range("n", 5, 200, true).values()).containsExactly(5.0, 10.0, 30.0, 100.0, 200.0);
    }

    @Test
    void aNarrowRangeGoesByEvenSteps() {
        assertThat(new Sweep.Range("n", 0, 1, true).values()).containsExactly(0.0, 1.0);
        assertThat(new Sweep.Range("n", -50, 50, true).values()).hasSize(11).contains(-40.0, 0.0);
        assertThat(new Sweep.Range("n", 0, 1, true).between("0", "0.5").values())
                .hasSize(11)
                .contains(0.25);
    }

    @Test
    void theBreakEvenIsWhereTheLastingGainBegins() {
        Sweep sweep = sweep("-+--++");
        assertThat(sweep.breakEven()).contains(new Sweep.BreakEven(1000, 10_000));
        assertThat(sweep.verdict())
                .isEqualTo("The break-even lies between n = 1,000 and 10,000: bundles gain from there up.");
        assertThat(sweep("++-").verdict()).contains("n = 10 and 100", "down");
    }

    @Test
    void thereMayBeNone() {
        assertThat(sweep("+++").verdict()).isEqualTo("Bundles gain at every value of n from 1 to 100.");
        assertThat(sweep("---").verdict()).startsWith("There is no break-even");
        assertThat(sweep("-+-").verdict()).contains("no clear break-even", "1 of 3");
        assertThat(sweep("-+-").breakEven()).isEmpty();
    }

    private static Sweep sweep(String gains) {
        List<Sweep.Point> points = IntStream.range(0, gains.length())
                .mapToObj(i ->
                        new Sweep.Point(Math.pow(10, i), Supplied.comparison(100, gains.charAt(i) == '+' ? 50 : 100)))
                .toList();
        return new Sweep("n", points, List.of());
    }
}
