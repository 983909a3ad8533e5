package bundlescope.wgsl.spirv.binary;

/// Annotations of ids and of structure members.
public enum Decoration {
    BLOCK(2),
    COL_MAJOR(5),
    ARRAY_STRIDE(6),
    MATRIX_STRIDE(7),
    BUILT_IN(11),
    NO_PERSPECTIVE(13),
    FLAT(14),
    CENTROID(16),
    SAMPLE(17),
    INVARIANT(18),
    COHERENT(23),
    NON_WRITABLE(24),
    NON_READABLE(25),
    LOCATION(30),
    BINDING(33),
    DESCRIPTOR_SET(34),
    OFFSET(35);

    private final int code;

    Decoration(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
