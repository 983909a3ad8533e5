package bundlescope.wgsl.source;

import static java.util.Objects.requireNonNull;

/// The first error in a module, which ends its compilation.
public final class CompileError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Span span;

    public CompileError(Span span, String message) {
        super(message, null, false, false);
        this.span = span;
    }

    /// The error for input that is past one of our limits.
    public CompileError(Span span, Limit limit) {
        this(span, "past a limit: " + limit.describe());
    }

    public Span span() {
        return span;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
