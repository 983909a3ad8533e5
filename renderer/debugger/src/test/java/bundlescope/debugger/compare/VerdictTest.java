package bundlescope.debugger.compare;

import static bundlescope.debugger.compare.Supplied.around;
import static bundlescope.debugger.compare.Supplied.comparison;
import static bundlescope.debugger.compare.Supplied.group;
import static bundlescope.debugger.compare.Supplied.rivals;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VerdictTest {
    @Test
    void aGainNamesTheTimesTheCallsAndThePayOff() {
        assertThat(Verdict.of(comparison(1000, 400)))
                .isEqualTo("Bundles cut a frame's CPU time from 1.00 ms to 400 µs (2.5×) and save 1,999 calls a frame,"
                        + " worth roughly 2.00 ms in a browser;"
                        + " recording pays off after 3 frames.");
    }

    @Test
    void nativeNeverDecides() {
        Comparison result = comparison(1000, 990);
        assertThat(result.speedUp(Mode.NATIVE)).isEqualTo(100);
        assertThat(Verdict.of(result)).contains("no measurable difference", "but save 1,999 calls");
        assertThat(result.framesToPayOff()).isEmpty();
        assertThat(Tables.modes(result).getLast().getFirst()).isEqualTo("native, Vulkan's ceiling");
        assertThat(Verdict.cautions(result)).singleElement().asString().contains("browser", "1 µs");
    }

    @Test
    void bundlesRecordedInEveryFrameSaveNoCalls() {
        Comparison result = comparison(rivals(false, group("all", 2000, 2002)), around(1000), around(1300), 0);
        assertThat(Verdict.of(result))
                .isEqualTo(
                        "Bundles raise a frame's CPU time here from 1.00 ms to 1.30 ms, and add 3 calls a frame, as they"
                                + " are recorded again in every frame.");
        assertThat(Verdict.cautions(result)).isEmpty();
    }

    @Test
    void recordingInSomeFramesIsNotHiddenByTheMedian() {
        var replay = new Timing(IntStream.range(0, 20)
                .mapToObj(i -> i % 4 == 0 ? new Timing.Frame(2_800_000, 0, 2_400_000) : new Timing.Frame(400_000, 0, 0))
                .toList());
        Comparison result = comparison(rivals(false, group("all", 2000, 500)), around(1000), replay, 0);
        assertThat(replay.cpu().median()).isEqualTo(1_000_000);
        assertThat(Verdict.of(result)).contains("no measurable difference");
        assertThat(Verdict.cautions(result)).anyMatch(text -> text.contains("600 µs a frame on average"));
    }

    @Test
    void noiseThatHidesTheAnswerIsSaid() {
        var uneven = new Timing(IntStream.range(0, 20)
                .mapToObj(i -> new Timing.Frame(i % 5 < 3 ? 300_000 : 3_000_000, 0, 0))
                .toList());
        Comparison result = comparison(rivals(false, group("all", 20, 0)), around(1000), uneven, 10);
        assertThat(Verdict.cautions(result)).singleElement().asString().contains("uneven", "from -");
        assertThat(Tables.modes(result).get(2)).doesNotContain("3.3×");
    }

    @Test
    void aWhatIfSaysWouldAndWhy() {
        Comparison result = comparison(rivals(true, group("all", 2000, 0)), around(1000), around(400), 10);
        assertThat(Verdict.of(result)).startsWith("Bundles would cut").endsWith("after 1 frame.");
        assertThat(Verdict.method(result)).contains("20 frames", "A GPU", "steady draws were bundled");
    }

    @Test
    void aSoftwareDeviceAndDifferentPicturesAreSaid() {
        Comparison usual = comparison(1000, 400);
        var software = new AdapterInfo("llvmpipe", "", AdapterInfo.Kind.SOFTWARE);
        assertThat(Verdict.cautions(new Comparison(usual.rivals(), software, usual.timings(), 0, 0, false)))
                .anyMatch(text -> text.contains("software rasterizer"))
                .anyMatch(text -> text.contains("different pictures"));
    }

    @Test
    void eachBundleGetsItsShare() {
        Comparison result = comparison(
                rivals(false, group("big", 2998, 0), group("small", 998, 0)), around(1000), around(200), 400);
        assertThat(Tables.bundles(result, 2).subList(1, 3))
                .containsExactly(
                        List.of("big", "1", "1,499", "2,997", "600 µs", "300 µs"),
                        List.of("small", "1", "499", "997", "200 µs", "100 µs"));
        assertThat(Tables.bundles(result, 1).getLast().getFirst()).isEqualTo("and 1 more");
    }

    @Test
    void labelsStayTextInASpreadsheet() {
        String csv =
                Csv.of(comparison(rivals(false, group("=1+\"a\",2", 10, 0)), around(100), around(200), 5), null, null);
        assertThat(csv.lines())
                .contains("\"bundle\",\"'=1+\"\"a\"\",2\",,,5,,9,,,,,-100,5,,")
                .anyMatch(line -> line.startsWith("\"mode\",\"replay\",,,5,9,9,200,196,204,400,-100,5,\"loss\""));
        assertThat(Stream.of("+1", "-x", "@a", "\t=a", "007", "1/2", "a;=b", "all")
                        .map(Csv::quoted))
                .containsExactly(
                        "\"'+1\"", "\"'-x\"", "\"'@a\"", "\"'\t'=a\"", "\"'007\"", "\"'1/2\"", "\"a;'=b\"", "\"all\"");
    }
}
