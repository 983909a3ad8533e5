package bundlescope.debugger.minimize;

import bundlescope.debugger.repro.Symptom;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.Warning;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.diagnostic.Diagnostic;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/// Says whether a smaller scene, marked by [Provenance], still shows the symptom.
///
/// It is strict, because dropping steps easily breaks the same rule for another reason. An error must surface at the
/// same step, from the same cause and with the same values. No error may appear that the original did not have, and
/// if the symptom was the first error it must stay the first.
final class Oracle implements Predicate<Scene> {
    /// An error by the original's pointers.
    private record Mistake(Pointer at, Pointer cause, String rule, Map<String, String> values) {
        static Mistake of(Scene marked, RunError error) {
            Map<String, String> values = error.diagnostic().values().entrySet().stream()
                    .collect(Collectors.toMap(Map.Entry::getKey, value -> Diagnostic.describe(value.getValue())));
            return new Mistake(
                    Provenance.of(marked, error.at()), Provenance.of(marked, error.cause()), error.rule(), values);
        }
    }

    private final Scene original;
    private final Symptom symptom;
    private final Check check;
    private final Adapter adapter;
    private final List<Mistake> originalMistakes;
    private final Set<Mistake> allowed;
    private final Set<Pointer> steps;

    /// @param original marked
    Oracle(Scene original, Report report, Symptom symptom, Check check, Adapter adapter) {
        this.original = original;
        this.symptom = symptom;
        this.check = check;
        this.adapter = adapter;
        originalMistakes = mistakes(original, report);
        allowed = Set.copyOf(originalMistakes);
        List<Pointer> pointers = switch (symptom) {
            case Symptom.OfError(RunError error) -> List.of(error.at(), error.cause());
            case Symptom.OfWarning(Warning warning) -> List.of(warning.at());
            case Symptom.OfPixel _ -> List.of();
        };
        steps = pointers.stream()
                .filter(at -> original.step(at).orElse(null) instanceof Step.Call)
                .collect(Collectors.toSet());
    }

    /// Whether the symptom surfaces at this call, or is caused by it.
    boolean needs(Step.Call marked) {
        return steps.contains(Provenance.of(marked));
    }

    Report run(Scene candidate) {
        return check.run(candidate, adapter);
    }

    @Override
    public boolean test(Scene candidate) {
        if (candidate.activeCalls().filter(this::needs).count() < steps.size()) {
            return false;
        }
        Report report = run(candidate);
        List<Mistake> mistakes = mistakes(candidate, report);
        if (report.trouble() != null || !allowed.containsAll(mistakes)) {
            return false;
        }
        return switch (symptom) {
            case Symptom.OfError(RunError error) -> {
                Mistake wanted = Mistake.of(original, error);
                yield originalMistakes.indexOf(wanted) == 0 ? mistakes.indexOf(wanted) == 0 : mistakes.contains(wanted);
            }
            case Symptom.OfWarning(Warning wanted) ->
                report.warnings().stream()
                        .anyMatch(found -> found.rule().equals(wanted.rule())
                                && Provenance.of(candidate, found.at()).equals(wanted.at()));
            case Symptom.OfPixel pixel -> pixel.isIn(report);
        };
    }

    private static List<Mistake> mistakes(Scene marked, Report report) {
        return report.errors().stream().map(error -> Mistake.of(marked, error)).toList();
    }
}
