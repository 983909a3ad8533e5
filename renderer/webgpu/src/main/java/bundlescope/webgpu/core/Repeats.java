package bundlescope.webgpu.core;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/// Lets equal values that are made one after the other share an instance, which is then compared by identity. It keeps
/// nothing alive.
public final class Repeats<T> {
    private WeakReference<@Nullable T> last = new WeakReference<>(null);

    public T share(T value) {
        T earlier = last.get();
        if (earlier != null && earlier.equals(value)) {
            return earlier;
        }
        last = new WeakReference<>(value);
        return value;
    }
}
