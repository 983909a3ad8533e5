package bundlescope.debugger.problem;

import bundlescope.debugger.problem.Problem.Severity;
import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.warning.Finding;
import bundlescope.debugger.warning.WarningRule;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.Step;
import bundlescope.scene.Warning;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Address;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Makes the list of problems: errors before warnings, each once, with what follows from it or repeats it folded in.
public final class Problems {
    private record Site(Pointer at, String type, String rule) {
        Site(RunError error) {
            this(error.at(), error.type(), error.rule());
        }
    }

    private record Wording(String rule, String message) {}

    private Problems() {}

    /// The problems of a trace.
    ///
    /// @param seen errors of another run of the scene, which may have gone further or met a fault of the device
    public static List<Problem> of(Trace trace, List<Finding> findings, List<RunError> seen) {
        Map<Site, Problem> errors = new LinkedHashMap<>();
        for (RunError error : trace.errors()) {
            errors.compute(
                    new Site(error),
                    (_, first) -> first == null ? of(trace, error) : first.repeatedIn(error.frame(), error.count()));
        }
        seen.forEach(error -> errors.computeIfAbsent(new Site(error), _ -> of(trace, error)));
        List<Problem> all = new ArrayList<>(errors.values());
        findings.forEach(finding -> all.add(of(finding)));
        trace.program().warnings().forEach(warning -> all.add(of(warning)));
        return fold(all);
    }

    /// What keeps a scene from running.
    public static Problem of(SceneException trouble) {
        var at = new Address(-1, Step.enclosing(trouble.at()).orElse(trouble.at()), List.of());
        return new Problem(
                Severity.ERROR,
                "scene error",
                trouble.kind().status(),
                Words.capitalized(trouble.reason()),
                "",
                at,
                null,
                -1,
                1,
                null,
                List.of());
    }

    private static Problem of(Trace trace, RunError error) {
        Diagnostic diagnostic = error.diagnostic();
        String kind = diagnostic.type().filter() == null ? error.type() : error.type() + " error";
        Problem.Related cause = error.cause().equals(error.at())
                ? null
                : new Problem.Related(
                        diagnostic.follows() ? "Follows from" : "Caused by",
                        addressOf(trace, diagnostic.cause(), error));
        return new Problem(
                Severity.ERROR,
                kind,
                error.rule(),
                error.message(),
                diagnostic.rule().fix(),
                addressOf(trace, diagnostic.origin(), error),
                cause,
                error.frame(),
                error.count(),
                error,
                List.of());
    }

    /// A run that was not observed knows only the step of an origin.
    private static Address addressOf(Trace trace, int origin, RunError error) {
        Address known = trace.addressOf(origin);
        Pointer at = trace.pointerOf(origin);
        return known.at().isRoot()
                ? new Address(at.startsWith(Scene.SETUP) ? -1 : error.frame(), at, List.of())
                : known;
    }

    private static Problem of(Finding finding) {
        WarningRule rule = finding.rule();
        var related =
                finding.related().at().isRoot() ? null : new Problem.Related(finding.relation(), finding.related());
        return warning(rule.id(), finding.message(), rule.fix(), finding.at(), related);
    }

    private static Problem of(Warning warning) {
        var at = new Address(warning.frame(), Step.enclosing(warning.at()).orElse(warning.at()), List.of());
        return warning(warning.rule(), warning.message(), "Correct the key's spelling, or remove it.", at, null);
    }

    private static Problem warning(
            String rule, String message, String advice, Address at, Problem.@Nullable Related related) {
        return new Problem(
                Severity.WARNING, "warning", rule, message, advice, at, related, at.frame(), 1, null, List.of());
    }

    /// A capture has steps of its own for each frame, so an error with the same words in a later frame is a repeat.
    private static List<Problem> fold(List<Problem> problems) {
        Map<Problem, List<Problem>> folded = new IdentityHashMap<>();
        Map<Pointer, Problem> byCause = new HashMap<>();
        Map<Wording, Problem> byWording = new HashMap<>();
        List<Problem> heads = new ArrayList<>();
        for (Problem problem : problems) {
            var wording = new Wording(problem.rule(), problem.message());
            Problem head = problem.follows() ? byCause.get(problem.culprit().at()) : byWording.get(wording);
            if (head != null
                    && (problem.follows()
                            || problem.severity() == Severity.WARNING
                            || problem.at().frame() > head.lastFrame())) {
                folded.computeIfAbsent(head, _ -> new ArrayList<>()).add(problem);
            } else {
                head = problem;
                heads.add(problem);
                byWording.putIfAbsent(wording, problem);
            }
            byCause.putIfAbsent(problem.culprit().at(), head);
        }
        return heads.stream()
                .map(head -> head.folding(folded.getOrDefault(head, List.of())))
                .toList();
    }
}
