package bundlescope.wgsl.reflect;

/// The shape of a texture view.
public enum TextureDimension {
    D1("1d", 1),
    D2("2d", 2),
    D2_ARRAY("2d_array", 2),
    CUBE("cube", 3),
    CUBE_ARRAY("cube_array", 3),
    D3("3d", 3);

    private final String suffix;
    private final int coordinates;

    TextureDimension(String suffix, int coordinates) {
        this.suffix = suffix;
        this.coordinates = coordinates;
    }

    /// How WGSL's texture types spell it.
    public String suffix() {
        return suffix;
    }

    /// The number of components in a coordinate, without the array index.
    public int coordinates() {
        return coordinates;
    }

    public boolean isArrayed() {
        return this == D2_ARRAY || this == CUBE_ARRAY;
    }

    public boolean isCube() {
        return this == CUBE || this == CUBE_ARRAY;
    }
}
