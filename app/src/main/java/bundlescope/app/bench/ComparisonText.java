package bundlescope.app.bench;

import bundlescope.debugger.compare.Comparison;
import bundlescope.debugger.compare.Sweep;
import bundlescope.debugger.compare.Tables;
import bundlescope.debugger.compare.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A comparison as `compare` prints it for people.
final class ComparisonText {
    private static final int MOST_BUNDLES = 10;

    private final List<String> lines = new ArrayList<>();

    private ComparisonText() {}

    static List<String> of(Comparison result, @Nullable Sweep sweep) {
        var text = new ComparisonText();
        text.lines.add(Verdict.of(result));
        text.table(Tables.modes(result));
        text.table(Tables.oneOffCosts(result));
        text.table(Tables.bundles(result, MOST_BUNDLES));
        if (sweep != null) {
            text.table(Tables.sweep(sweep));
            text.paragraph(Stream.concat(Stream.of(sweep.verdict()), sweep.skipped().stream()));
        }
        text.paragraph(Stream.concat(Stream.of(Verdict.method(result)), Verdict.cautions(result).stream()));
        return text.lines;
    }

    private void paragraph(Stream<String> content) {
        lines.add("");
        content.forEach(line -> lines.add("  " + line));
    }

    /// The first column is flush left, and the figures are flush right.
    private void table(List<List<String>> rows) {
        String format = IntStream.range(0, rows.getFirst().size())
                .mapToObj(column -> (column == 0 ? "%-" : "%")
                        + rows.stream()
                                .mapToInt(row -> row.get(column).length())
                                .max()
                                .orElse(1) + "s")
                .collect(Collectors.joining("   "));
        paragraph(rows.stream().map(row -> format.formatted(row.toArray()).stripTrailing()));
    }
}
