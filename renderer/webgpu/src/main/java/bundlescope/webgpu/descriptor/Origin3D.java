package bundlescope.webgpu.descriptor;

/// The first texel of a copy.
public record Origin3D(long x, long y, long z) {
    public static final Origin3D ZERO = new Origin3D(0, 0, 0);
}
