package bundlescope.debugger.compare;

import bundlescope.debugger.measure.BrowserFigures;
import bundlescope.debugger.text.Times;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// A comparison as one table for a spreadsheet, with times in microseconds. The first column says what a row is: a
/// `mode`, a `bundle`, a mode at one point of the `sweep`, or what a `browser` measured.
public final class Csv {
    private static final List<String> COLUMNS = List.of(
            "row",
            "name",
            "param",
            "value",
            "draws",
            "calls",
            "calls_saved",
            "cpu_us",
            "cpu_low_us",
            "cpu_high_us",
            "frame_us",
            "saving_us",
            "recording_us",
            "difference",
            "device");

    private final StringBuilder text = new StringBuilder(String.join(",", COLUMNS) + "\r\n");

    private Csv() {}

    public static String of(Comparison result, @Nullable Sweep sweep, @Nullable BrowserFigures browser) {
        var csv = new Csv();
        csv.modes(JsonObject.EMPTY.with("row", "mode"), result);
        result.byBundle().forEach(csv::bundle);
        if (sweep != null) {
            JsonObject head = JsonObject.EMPTY.with("row", "sweep").with("param", sweep.param());
            sweep.points().forEach(point -> csv.modes(head.with("value", point.value()), point.result()));
        }
        if (browser != null) {
            csv.browser("direct", browser.direct(), browser);
            csv.browser("bundled", browser.bundled(), browser);
        }
        return csv.text.toString();
    }

    private void modes(JsonObject head, Comparison result) {
        for (Mode mode : Mode.values()) {
            JsonObject row = times(
                            head, result.timing(mode).cpu(), result.timing(mode).total())
                    .with("name", mode.idlName())
                    .with("draws", (double) result.draws())
                    .with("calls", (double) result.calls(mode))
                    .with("device", result.device().name());
            add(
                    mode != Mode.REPLAY
                            ? row
                            : row.with("calls_saved", (double) result.callsSaved())
                                    .with(
                                            "saving_us",
                                            Times.micros(result.saving().median()))
                                    .with("recording_us", Times.micros(result.recordingNanos()))
                                    .with("difference", result.saving().kind().word()));
        }
    }

    private void bundle(Comparison.BundleCost cost) {
        JsonObject row = JsonObject.EMPTY
                .with("row", "bundle")
                .with("name", cost.group().name())
                .with("draws", Math.rint(cost.group().draws()))
                .with("calls_saved", Math.rint(cost.group().callsSaved()))
                .with("recording_us", Times.micros(cost.recordingNanos()));
        add(
                cost.savingNanos().isPresent()
                        ? row.with("saving_us", Times.micros(cost.savingNanos().getAsLong()))
                        : row);
    }

    private void browser(String name, BrowserFigures.Variant variant, BrowserFigures browser) {
        add(times(JsonObject.EMPTY, Spread.of(variant.script()), Spread.of(variant.frame()))
                .with("row", "browser")
                .with("name", name)
                .with("device", (browser.browser() + " " + browser.adapter()).strip()));
    }

    private static JsonObject times(JsonObject row, Spread cpu, Spread frame) {
        return row.with("cpu_us", Times.micros(cpu.median()))
                .with("cpu_low_us", Times.micros(cpu.low()))
                .with("cpu_high_us", Times.micros(cpu.high()))
                .with("frame_us", Times.micros(frame.median()));
    }

    private void add(JsonObject row) {
        text.append(COLUMNS.stream().map(row::get).map(Csv::cell).collect(Collectors.joining(",", "", "\r\n")));
    }

    private static String cell(@Nullable Json value) {
        return value instanceof JsonString(String words) ? quoted(words) : Objects.toString(value, "");
    }

    /// A spreadsheet takes text for a formula, a number or a date unless it starts with a letter or an apostrophe.
    static String quoted(String words) {
        boolean plain = words.isEmpty() || Character.isLetter(words.codePointAt(0));
        // One that splits at semicolons or tabs ignores these quotes, so no formula may start behind those either.
        String safe = (plain ? words : "'" + words).replaceAll("([;\\t\\r\\n][ \"]*)([-+=@])", "$1'$2");
        return '"' + safe.replace("\"", "\"\"") + '"';
    }
}
