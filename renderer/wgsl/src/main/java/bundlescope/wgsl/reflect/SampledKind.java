package bundlescope.wgsl.reflect;

/// What reading a sampled texture gives.
public enum SampledKind {
    FLOAT,
    SINT,
    UINT,
    DEPTH
}
