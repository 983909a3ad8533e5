package bundlescope.app.bench;

import bundlescope.app.cli.ReportJson;
import bundlescope.debugger.compare.Census;
import bundlescope.debugger.compare.Comparison;
import bundlescope.debugger.compare.Difference;
import bundlescope.debugger.compare.Spread;
import bundlescope.debugger.compare.Sweep;
import bundlescope.debugger.compare.Verdict;
import bundlescope.debugger.text.Times;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.JsonObject;
import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.type.Mode;
import java.util.OptionalLong;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/// A comparison as `compare --json` prints it.
final class ComparisonJson {
    private ComparisonJson() {}

    static JsonObject of(JsonObject head, Comparison result, @Nullable Sweep sweep) {
        JsonObject json = figures(
                        head.with("adapter", result.device().name())
                                .with("software", result.device().kind() == AdapterInfo.Kind.SOFTWARE)
                                .with("verdict", Verdict.of(result)),
                        result)
                .with("bundles", ReportJson.list(result.byBundle(), ComparisonJson::bundle))
                .with("cautions", JsonArray.ofStrings(Verdict.cautions(result)));
        return sweep == null ? json : json.with("sweep", sweep(sweep));
    }

    private static JsonObject figures(JsonObject head, Comparison result) {
        Difference saving = result.saving();
        JsonObject json = head.with("difference", saving.kind().word())
                .with("whatIf", result.rivals().whatIf())
                .with("identical", result.identical())
                .with("frames", result.rounds())
                .with("draws", (double) result.draws());
        for (Mode mode : Mode.values()) {
            Spread cpu = result.timing(mode).cpu();
            json = json.with(
                    mode.idlName(),
                    JsonObject.EMPTY
                            .with("cpuMicros", Times.micros(cpu.median()))
                            .with("cpuSpreadMicros", interval(cpu.low(), cpu.high()))
                            .with(
                                    "frameMicros",
                                    Times.micros(result.timing(mode).total().median()))
                            .with("calls", (double) result.calls(mode)));
        }
        return json.with("savingMicros", Times.micros(saving.median()))
                .with("savingIntervalMicros", interval(saving.low(), saving.high()))
                .with("callsSaved", (double) result.callsSaved())
                .with("recordingMicros", Times.micros(result.recordingNanos()))
                .with(
                        "recordingPerFrameMicros",
                        Times.micros(result.timing(Mode.REPLAY).recording()))
                .with("compilingMicros", Times.micros(result.compilingNanos()))
                .with("framesToPayOff", orNull(result.framesToPayOff(), frames -> (double) frames));
    }

    private static JsonObject bundle(Comparison.BundleCost cost) {
        Census.Group group = cost.group();
        return JsonObject.EMPTY
                .with("name", group.name())
                .with("at", group.at().toString())
                .with("runs", group.count())
                .with("draws", group.draws())
                .with("callsSaved", Math.rint(group.callsSaved()))
                .with("savingMicros", orNull(cost.savingNanos(), Times::micros))
                .with("recordingMicros", Times.micros(cost.recordingNanos()));
    }

    private static JsonObject sweep(Sweep sweep) {
        Json breakEven = sweep.breakEven()
                .<Json>map(at -> JsonObject.EMPTY.with("noGain", at.noGain()).with("gain", at.gain()))
                .orElse(JsonNull.INSTANCE);
        return JsonObject.EMPTY
                .with("param", sweep.param())
                .with("verdict", sweep.verdict())
                .with("breakEven", breakEven)
                .with(
                        "points",
                        ReportJson.list(
                                sweep.points(),
                                point -> figures(JsonObject.EMPTY.with("value", point.value()), point.result())))
                .with("skipped", JsonArray.ofStrings(sweep.skipped()));
    }

    private static JsonArray interval(long low, long high) {
        return JsonArray.ofNumbers(Times.micros(low), Times.micros(high));
    }

    private static Json orNull(OptionalLong value, LongToDoubleFunction number) {
        return value.isPresent() ? Json.of(number.applyAsDouble(value.getAsLong())) : JsonNull.INSTANCE;
    }
}
