package bundlescope.wgsl.types;

import bundlescope.wgsl.reflect.BuiltinValue;
import bundlescope.wgsl.reflect.Interpolation;
import bundlescope.wgsl.reflect.InterpolationSampling;
import org.jspecify.annotations.Nullable;

/// The attributes that put a parameter, a result or a structure member into a stage's interface.
///
/// The interpolation has its defaults filled in. `depthMode` is the promise in `@builtin(frag_depth, less)`.
public record Io(
        @Nullable BuiltinValue builtin,
        @Nullable Integer location,
        Interpolation interpolation,
        InterpolationSampling sampling,
        boolean invariant,
        @Nullable DepthMode depthMode) {
    public static final Io NONE =
            new Io(null, null, Interpolation.PERSPECTIVE, InterpolationSampling.CENTER, false, null);

    /// How the written depth compares with the interpolated one.
    public enum DepthMode {
        LESS,
        GREATER
    }

    /// Whether there is a `@builtin` or a `@location`.
    public boolean isPresent() {
        return builtin != null || location != null;
    }
}
