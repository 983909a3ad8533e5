package bundlescope.app.check;

import bundlescope.app.cli.ExitStatus;
import bundlescope.app.cli.ReportJson;
import bundlescope.app.cli.SceneInput;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.Warning;
import bundlescope.scene.check.Report;
import bundlescope.scene.check.Verdict;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.run.Read;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// The outcome of checking one file.
///
/// @param picture where its picture was saved
record CheckedFile(
        SceneInput input,
        Scene scene,
        Report report,
        @Nullable Path picture) {
    int exitStatus() {
        if (report.trouble() != null) {
            return ExitStatus.UNUSABLE;
        }
        if (report.isAsExpected()) {
            return ExitStatus.AS_EXPECTED;
        }
        return differs() ? ExitStatus.NOT_AS_EXPECTED : ExitStatus.UNUSABLE;
    }

    /// Whether something is known to go against the file's expectations, and is not just unchecked.
    boolean differs() {
        return !report.unexpectedErrors().isEmpty()
                || report.verdicts().stream().anyMatch(verdict -> verdict.outcome() == Verdict.Outcome.UNMET);
    }

    JsonObject json() {
        SceneException trouble = report.trouble();
        JsonObject head =
                trouble != null ? ReportJson.trouble(input, trouble) : ReportJson.head(input, report.status());
        JsonObject line = head.with("errors", ReportJson.list(report.errors(), ReportJson::error))
                .with("warnings", ReportJson.list(report.warnings(), CheckedFile::warning))
                .with("reads", ReportJson.list(report.reads(), CheckedFile::read))
                .with("picture", picture == null ? JsonNull.INSTANCE : Json.of(picture.toString()));
        return report.verdicts().isEmpty()
                ? line
                : line.with("asExpected", report.isAsExpected())
                        .with("expectations", ReportJson.list(report.verdicts(), CheckedFile::verdict));
    }

    private static JsonObject warning(Warning warning) {
        return ReportJson.place(warning.frame(), warning.at())
                .with("rule", warning.rule())
                .with("message", warning.message());
    }

    private static JsonObject read(Read read) {
        return ReportJson.place(read.frame(), read.at()).with(JsonBytes.KEY, read.bytes());
    }

    private static JsonObject verdict(Verdict verdict) {
        JsonObject json = JsonObject.EMPTY
                .with("at", verdict.expectation().at().toString())
                .with("outcome", verdict.outcome().name().toLowerCase(Locale.ROOT))
                .with("wanted", verdict.wanted());
        return verdict.isMet() ? json : json.with("found", verdict.found());
    }
}
