package bundlescope.webgpu.descriptor;

/// A clear value or a blend constant.
public record Color(double r, double g, double b, double a) {
    public static final Color TRANSPARENT = new Color(0, 0, 0, 0);
}
