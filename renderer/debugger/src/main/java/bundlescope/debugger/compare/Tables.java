package bundlescope.debugger.compare;

import bundlescope.debugger.measure.BrowserFigures;
import bundlescope.debugger.text.Times;
import bundlescope.debugger.text.Words;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/// The figures of a comparison as rows of text, for the window and the command line. A table's first row is its
/// heading, and a row's first cell is its name.
public final class Tables {
    private static final String NOTHING = "–";

    private Tables() {}

    public static List<List<String>> modes(Comparison result) {
        return table(
                List.of("Mode", "CPU", "80% of frames", "Speed-up", "Frame", "Calls"),
                Stream.of(Mode.values())
                        .map(mode -> List.of(
                                mode.idlName() + ", " + Verdict.meaningOf(mode),
                                Times.format(result.timing(mode).cpu().median()),
                                result.timing(mode).cpu().range(),
                                mode == Mode.DIRECT
                                        ? ""
                                        : result.saving(mode).isMeasurable()
                                                ? Verdict.ratio(result.speedUp(mode))
                                                : NOTHING,
                                Times.format(result.timing(mode).total().median()),
                                Words.number((double) result.calls(mode)))));
    }

    /// The browser's own figures, in the columns of [#modes] but the last.
    public static List<List<String>> browser(BrowserFigures figures) {
        double direct = figures.direct().script().median();
        double bundled = figures.bundled().script().median();
        return table(
                List.of(figures.browser() + "'s own", "Script", "80% of batches", "Speed-up", "Frame"),
                Stream.of(
                        variant("direct", figures.direct(), ""),
                        variant(
                                "bundled",
                                figures.bundled(),
                                bundled > 0 ? Verdict.ratio(direct / bundled) : NOTHING)));
    }

    private static List<String> variant(String name, BrowserFigures.Variant variant, String speedUp) {
        Spread script = Spread.of(variant.script());
        return List.of(
                name,
                Times.format(script.median()),
                script.range(),
                speedUp,
                Times.format(Spread.of(variant.frame()).median()));
    }

    public static List<List<String>> oneOffCosts(Comparison result) {
        var rows = new ArrayList<List<String>>();
        long again = result.timing(Mode.REPLAY).recording();
        OptionalLong frames = result.framesToPayOff();
        rows.add(List.of("Recording, once", time(result.recordingNanos())));
        if (again > 0) {
            rows.add(List.of("Recording, each frame", time(again)));
        }
        rows.add(List.of("Pays off after", frames.isPresent() ? Words.count(frames.getAsLong(), "frame") : NOTHING));
        rows.add(List.of("Compiling, either way", time(result.compilingNanos())));
        return table(List.of("Up front", ""), rows.stream());
    }

    /// A row for each of the first `most` groups of bundles, and one that counts the rest.
    public static List<List<String>> bundles(Comparison result, int most) {
        List<Comparison.BundleCost> costs = result.byBundle();
        Stream<List<String>> rows = costs.stream()
                .limit(most)
                .map(cost -> List.of(
                        cost.group().name(),
                        Words.number(cost.group().count()),
                        Words.number(Math.rint(cost.group().draws())),
                        Words.number(Math.rint(cost.group().callsSaved())),
                        time(cost.savingNanos().orElse(0)),
                        time(cost.recordingNanos())));
        List<String> rest = List.of("and " + Words.number(costs.size() - most) + " more", "", "", "", "", "");
        return table(
                List.of("Bundle", "Runs", "Draws", "Calls saved", "≈ CPU saved", "≈ Recording"),
                costs.size() > most ? Stream.concat(rows, Stream.of(rest)) : rows);
    }

    public static List<List<String>> sweep(Sweep sweep) {
        return table(
                List.of(sweep.param(), "Draws", "direct", "replay", "native", "Calls saved", "Difference"),
                sweep.points().stream().map(point -> {
                    Comparison result = point.result();
                    var row = new ArrayList<>(
                            List.of(Words.number(point.value()), Words.number((double) result.draws())));
                    Stream.of(Mode.values())
                            .forEach(mode ->
                                    row.add(time(result.timing(mode).cpu().median())));
                    row.add(Words.number((double) result.callsSaved()));
                    row.add(result.saving().kind().word());
                    return row;
                }));
    }

    private static String time(long nanos) {
        return nanos == 0 ? NOTHING : Times.format(nanos);
    }

    private static List<List<String>> table(List<String> heading, Stream<List<String>> rows) {
        return Stream.concat(Stream.of(heading), rows).toList();
    }
}
