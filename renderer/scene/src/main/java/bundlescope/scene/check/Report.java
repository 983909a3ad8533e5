package bundlescope.scene.check;

import bundlescope.scene.Expectation;
import bundlescope.scene.SceneException;
import bundlescope.scene.Warning;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Picture;
import bundlescope.scene.run.Read;
import bundlescope.scene.run.RunError;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// What a check found.
///
/// @param trouble why the scene could not be run to its end, if so; the errors are then those up to there
/// @param picture the canvas as the run left it
/// @param verdicts one for each of the scene's expectations
public record Report(
        @Nullable SceneException trouble,
        List<RunError> errors,
        List<Warning> warnings,
        List<Read> reads,
        @Nullable Picture picture,
        List<Verdict> verdicts) {

    public static Report of(SceneException trouble) {
        return new Report(trouble, List.of(), List.of(), List.of(), null, List.of());
    }

    /// `ok`, `errors`, `unreadable`, `unsupported` or `failed`.
    public String status() {
        if (trouble != null) {
            return trouble.kind().status();
        }
        return errors.isEmpty() ? "ok" : "errors";
    }

    /// The errors that the scene does not expect. A step that raises two, as a failed `mapAsync` does, can name only
    /// one, and that covers both.
    public List<RunError> unexpectedErrors() {
        Set<Pointer> expected = verdicts.stream()
                .filter(verdict -> verdict.isMet() && verdict.expectation() instanceof Expectation.RaisesError)
                .map(verdict -> verdict.expectation().at())
                .collect(Collectors.toSet());
        return errors.stream().filter(error -> !expected.contains(error.at())).toList();
    }

    /// Whether the scene ran to its end, met every expectation, and raised no other error.
    public boolean isAsExpected() {
        return trouble == null
                && verdicts.stream().allMatch(Verdict::isMet)
                && unexpectedErrors().isEmpty();
    }
}
