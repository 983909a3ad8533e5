package bundlescope.webgpu.diagnostic;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A broken rule on its way from the check that found it to the call where it surfaces. It never leaves the API.
public final class Violation extends RuntimeException {
    private final transient Rule rule;
    private final transient Map<String, Object> values;
    private final transient List<String> context = new ArrayList<>();
    private ErrorType type = ErrorType.VALIDATION;
    private @Nullable Integer cause;
    private boolean follows;

    Violation(Rule rule, Map<String, Object> values) {
        super(rule.id(), null, false, false);
        this.rule = rule;
        this.values = values;
    }

    public Violation as(ErrorType other) {
        type = other;
        return this;
    }

    /// Blames a call, unless one is blamed already.
    public Violation causedBy(int origin) {
        cause = requireNonNullElse(cause, origin);
        return this;
    }

    /// Marks it as a mere consequence of an error that has been reported.
    public Violation following(int earlierCause) {
        follows = true;
        return causedBy(earlierCause);
    }

    /// Adds a place around it, from the inside out.
    public Violation within(String place) {
        context.add(place);
        return this;
    }

    /// This violation as it surfaces at a call.
    public Diagnostic at(int origin) {
        return new Diagnostic(
                type, rule, values, List.copyOf(context), origin, requireNonNullElse(cause, origin), follows, null);
    }
}
