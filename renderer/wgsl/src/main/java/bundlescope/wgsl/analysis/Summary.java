package bundlescope.wgsl.analysis;

import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.syntax.DiagnosticFilters;
import java.util.Map;

/// What callers need to know about a function's uniformity: the specification's tags.
///
/// The inputs of a function are numbered: its control flow, then for each parameter its value and what it points to.
///
/// @param requirements why an input must be uniform, by its number
/// @param result what the return value depends on
/// @param contents what the memory behind a pointer into the function address space depends on after the call, by the
///     parameter's position
record Summary(Map<Integer, Requirement> requirements, Node.Reach result, Map<Integer, Node.Reach> contents) {
    static final int CONTROL = 0;

    /// A builtin call that needs uniformity, and how much that matters.
    record Requirement(DiagnosticFilters.Level level, String builtin, String needs, Span span) {}

    /// `; advice` that names the builtin which needs no derivatives, or nothing if there is none.
    static String alternativeTo(String builtin) {
        return switch (builtin) {
            case "textureSample", "textureSampleBias" -> "; 'textureSampleLevel' can be called anywhere";
            case "textureSampleCompare" -> "; 'textureSampleCompareLevel' can be called anywhere";
            default -> "";
        };
    }

    static int valueOf(int parameter) {
        return 1 + 2 * parameter;
    }

    static int contentsOf(int parameter) {
        return 2 + 2 * parameter;
    }
}
