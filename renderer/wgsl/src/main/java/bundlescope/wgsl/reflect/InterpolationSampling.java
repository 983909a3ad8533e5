package bundlescope.wgsl.reflect;

/// The second argument of `@interpolate`. `FIRST` and `EITHER` go with [Interpolation#FLAT], the others with the rest.
public enum InterpolationSampling {
    CENTER,
    CENTROID,
    SAMPLE,
    FIRST,
    EITHER
}
