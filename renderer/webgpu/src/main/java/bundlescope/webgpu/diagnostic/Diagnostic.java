package bundlescope.webgpu.diagnostic;

import bundlescope.webgpu.type.IdlEnum;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// An error. An origin is whatever number the caller gave to `GpuDevice.setOrigin` before a call.
///
/// @param values by the names in the rule's message; an object appears as an [ObjectName]
/// @param context the debug groups and encoders around the faulty call, from the inside out
/// @param origin the call where it surfaces
/// @param cause the call that brought in the offending state
/// @param follows true if it only follows from an earlier error, which has the same cause
/// @param scope the origin of the `pushErrorScope` that caught it, or null if it is uncaptured or thrown
public record Diagnostic(
        ErrorType type,
        Rule rule,
        Map<String, Object> values,
        List<String> context,
        int origin,
        int cause,
        boolean follows,
        @Nullable Integer scope) {
    public String message() {
        String sentence = rule.text().format(values);
        String where = context.isEmpty() ? "" : " (In " + String.join(", in ", context) + ".)";
        return Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1) + where;
    }

    public Diagnostic caughtBy(int scopeOrigin) {
        return new Diagnostic(type, rule, values, context, origin, cause, follows, scopeOrigin);
    }

    /// A value as messages show it.
    public static String describe(@Nullable Object value) {
        return switch (value) {
            case IdlEnum constant -> constant.idlName();
            case List<?> list -> list.stream().map(Diagnostic::describe).collect(Collectors.joining(", ", "[", "]"));
            case null, default -> String.valueOf(value);
        };
    }
}
