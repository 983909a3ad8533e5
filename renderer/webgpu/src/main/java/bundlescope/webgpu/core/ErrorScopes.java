package bundlescope.webgpu.core;

import static java.util.Objects.requireNonNullElse;

import bundlescope.webgpu.diagnostic.Diagnostic;
import bundlescope.webgpu.type.ErrorFilter;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/// A device's stack of error scopes.
public final class ErrorScopes {
    private static final class Scope {
        private final ErrorFilter filter;
        private final int origin;
        private @Nullable Diagnostic first;

        Scope(ErrorFilter filter, int origin) {
            this.filter = filter;
            this.origin = origin;
        }
    }

    private final Deque<Scope> stack = new ArrayDeque<>();

    public void push(ErrorFilter filter, int origin) {
        stack.push(new Scope(filter, origin));
    }

    public boolean isEmpty() {
        return stack.isEmpty();
    }

    /// Closes the innermost scope, and gives the first error that it caught.
    public @Nullable Diagnostic pop() {
        return stack.pop().first;
    }

    /// Gives the error to the innermost scope of its type, and returns it marked with that scope.
    Diagnostic capture(Diagnostic error) {
        for (Scope scope : stack) {
            if (scope.filter == error.type().filter()) {
                Diagnostic caught = error.caughtBy(scope.origin);
                scope.first = requireNonNullElse(scope.first, caught);
                return caught;
            }
        }
        return error;
    }
}
