package bundlescope.wgsl.reflect;

/// The first argument of `@interpolate`.
public enum Interpolation {
    PERSPECTIVE,
    LINEAR,
    FLAT
}
