package bundlescope.debugger.problem;

import bundlescope.scene.run.Address;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.diagnostic.ObjectName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// An error or a warning, with all its repeats.
///
/// @param kind `validation error`, `TypeError`, `warning` and so on
/// @param at where it first surfaces
/// @param related the step that caused an error, or the other step that a warning is about
/// @param times how often it was raised; 1 for a warning
/// @param error the first of them, unless it is a warning or keeps the scene from running
/// @param folded the errors that only follow from it, and the same problem at other steps
public record Problem(
        Severity severity,
        String kind,
        String rule,
        String message,
        String advice,
        Address at,
        @Nullable Related related,
        int lastFrame,
        long times,
        @Nullable RunError error,
        List<Problem> folded) {

    /// The names of values that are a part of the message's sentence, and say nothing by themselves.
    private static final Set<String> PHRASES = Set.of("what", "reason", "hint", "error", "role", "way");

    public enum Severity {
        ERROR,
        WARNING
    }

    /// Another step that the problem is about.
    ///
    /// @param relation such as `Caused by`
    public record Related(String relation, Address step) {}

    /// The step to look at first: an error's cause, or a warning's own step.
    public Address culprit() {
        return severity == Severity.ERROR && related != null ? related.step() : at;
    }

    /// Whether it is a mere consequence of another error.
    public boolean follows() {
        return error != null && error.diagnostic().follows();
    }

    /// The numbers and formats of an error by name, such as `bundle formats` and `pass formats`.
    public Map<String, String> values() {
        Map<String, String> values = new LinkedHashMap<>();
        if (error != null) {
            error.diagnostic().values().forEach((name, value) -> {
                if (!(value instanceof ObjectName) && !PHRASES.contains(name)) {
                    values.put(name.replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT), Diagnostic.describe(value));
                }
            });
        }
        return values;
    }

    /// The section of the specification that has the rule.
    public Optional<String> link() {
        return Optional.ofNullable(error)
                .map(raised -> raised.diagnostic().rule().link());
    }

    Problem repeatedIn(int frame, long count) {
        return new Problem(
                severity,
                kind,
                rule,
                message,
                advice,
                at,
                related,
                Math.max(lastFrame, frame),
                times + count,
                error,
                folded);
    }

    Problem folding(List<Problem> others) {
        int last = others.stream().mapToInt(Problem::lastFrame).reduce(lastFrame, Math::max);
        return new Problem(severity, kind, rule, message, advice, at, related, last, times, error, List.copyOf(others));
    }
}
