package bundlescope.wgsl.syntax;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.Severity;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Report;
import bundlescope.wgsl.source.Spelling;
import bundlescope.wgsl.source.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/// The severity of `derivative_uniformity` at each place in a module.
///
/// The ranges of filters nest, so the severity is a step function of the offset, which the parser draws as it goes.
/// The only other standard rule, `subgroup_uniformity`, needs an extension that no device of ours has.
public final class DiagnosticFilters {
    /// What a filter does with the diagnostics of its rule, the most severe first.
    public enum Level {
        ERROR,
        WARNING,
        INFO,
        OFF
    }

    private static final String DERIVATIVE_UNIFORMITY = "derivative_uniformity";
    private static final List<String> RULES = List.of(DERIVATIVE_UNIFORMITY, "subgroup_uniformity");

    private final TreeMap<Integer, Level> steps = new TreeMap<>(Map.of(0, Level.ERROR));
    private final Map<String, Level> global = new HashMap<>();

    public Level derivativeUniformityAt(int offset) {
        return requireNonNull(steps.floorEntry(offset)).getValue();
    }

    /// Applies a `diagnostic` directive.
    void addGlobal(Token severity, Token rule, Report report) {
        Level level = read(severity, rule, report);
        if (global.computeIfAbsent(rule.text(), _ -> level) != level) {
            throw new CompileError(rule.span(), "conflicting diagnostic directives for '" + rule.text() + "'");
        }
        if (rule.text().equals(DERIVATIVE_UNIFORMITY)) {
            steps.put(0, level);
        }
    }

    /// Starts the ranges of the `@diagnostic` attributes, and returns the level to go back to at their end.
    Level open(Attributes attributes, Report report) {
        Level outer = requireNonNull(steps.lastEntry()).getValue();
        Set<String> rules = new HashSet<>();
        for (Attribute attribute : attributes.all()) {
            if (attribute.kind() == Attribute.Kind.DIAGNOSTIC) {
                Token rule = attribute.words().getLast();
                Level level = read(attribute.words().getFirst(), rule, report);
                if (!rules.add(rule.text())) {
                    throw new CompileError(rule.span(), "a second @diagnostic for '" + rule.text() + "' in one place");
                }
                if (rule.text().equals(DERIVATIVE_UNIFORMITY)) {
                    steps.put(attribute.span().start(), level);
                }
            }
        }
        return outer;
    }

    void close(int offset, Level outer) {
        if (derivativeUniformityAt(offset) != outer) {
            steps.put(offset, outer);
        }
    }

    private static Level read(Token severity, Token rule, Report report) {
        if (!rule.text().contains(".") && !RULES.contains(rule.text())) {
            report.add(
                    Severity.WARNING,
                    rule.span(),
                    "unknown diagnostic rule '" + rule.text() + "'" + Spelling.suggest(rule.text(), RULES.stream()));
        }
        return Words.parse(Level.values(), severity.text(), "a severity", severity.span());
    }
}
