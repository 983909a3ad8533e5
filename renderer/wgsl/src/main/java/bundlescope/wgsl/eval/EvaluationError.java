package bundlescope.wgsl.eval;

import static java.util.Objects.requireNonNull;

/// A constant expression has no value. The checker adds the place.
public final class EvaluationError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public EvaluationError(String message) {
        super(message, null, false, false);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
