package bundlescope.scene.machine;

import org.jspecify.annotations.Nullable;

/// A compiled argument or member of any type.
@FunctionalInterface
public interface Value<T extends @Nullable Object> {
    /// Evaluates it.
    ///
    /// @throws Violation where WebIDL's conversion throws a `TypeError`
    T get(Machine machine);

    /// A value that was built when the scene was compiled.
    record Constant<T extends @Nullable Object>(T value) implements Value<T> {
        @Override
        public T get(Machine machine) {
            return value;
        }
    }
}
