package bundlescope.webgpu.type;

/// How vertices are joined into primitives.
public enum PrimitiveTopology implements IdlEnum {
    POINT_LIST,
    LINE_LIST,
    LINE_STRIP,
    TRIANGLE_LIST,
    TRIANGLE_STRIP;

    public boolean isStrip() {
        return this == LINE_STRIP || this == TRIANGLE_STRIP;
    }

    public boolean isTriangles() {
        return this == TRIANGLE_LIST || this == TRIANGLE_STRIP;
    }
}
