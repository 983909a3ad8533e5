package bundlescope.wgsl.reflect;

/// A user-defined input or output of an entry point, with the default interpolation filled in.
public record Varying(
        String name,
        int location,
        ScalarKind scalar,
        int components,
        Interpolation interpolation,
        InterpolationSampling sampling) {}
