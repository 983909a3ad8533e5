package bundlescope.webgpu.type;

/// The formats of vertex attributes.
public enum VertexFormat implements IdlEnum {
    UINT8(Encoding.UINT, 1, 1),
    UINT8X2(Encoding.UINT, 2, 2),
    UINT8X4(Encoding.UINT, 4, 4),
    SINT8(Encoding.SINT, 1, 1),
    SINT8X2(Encoding.SINT, 2, 2),
    SINT8X4(Encoding.SINT, 4, 4),
    UNORM8(Encoding.UNORM, 1, 1),
    UNORM8X2(Encoding.UNORM, 2, 2),
    UNORM8X4(Encoding.UNORM, 4, 4),
    SNORM8(Encoding.SNORM, 1, 1),
    SNORM8X2(Encoding.SNORM, 2, 2),
    SNORM8X4(Encoding.SNORM, 4, 4),
    UINT16(Encoding.UINT, 1, 2),
    UINT16X2(Encoding.UINT, 2, 4),
    UINT16X4(Encoding.UINT, 4, 8),
    SINT16(Encoding.SINT, 1, 2),
    SINT16X2(Encoding.SINT, 2, 4),
    SINT16X4(Encoding.SINT, 4, 8),
    UNORM16(Encoding.UNORM, 1, 2),
    UNORM16X2(Encoding.UNORM, 2, 4),
    UNORM16X4(Encoding.UNORM, 4, 8),
    SNORM16(Encoding.SNORM, 1, 2),
    SNORM16X2(Encoding.SNORM, 2, 4),
    SNORM16X4(Encoding.SNORM, 4, 8),
    FLOAT16(Encoding.FLOAT, 1, 2),
    FLOAT16X2(Encoding.FLOAT, 2, 4),
    FLOAT16X4(Encoding.FLOAT, 4, 8),
    FLOAT32(Encoding.FLOAT, 1, 4),
    FLOAT32X2(Encoding.FLOAT, 2, 8),
    FLOAT32X3(Encoding.FLOAT, 3, 12),
    FLOAT32X4(Encoding.FLOAT, 4, 16),
    UINT32(Encoding.UINT, 1, 4),
    UINT32X2(Encoding.UINT, 2, 8),
    UINT32X3(Encoding.UINT, 3, 12),
    UINT32X4(Encoding.UINT, 4, 16),
    SINT32(Encoding.SINT, 1, 4),
    SINT32X2(Encoding.SINT, 2, 8),
    SINT32X3(Encoding.SINT, 3, 12),
    SINT32X4(Encoding.SINT, 4, 16),
    UNORM10_10_10_2(Encoding.UNORM, 4, 4),
    UNORM8X4_BGRA(Encoding.UNORM, 4, 4),
    SNORM10_10_10_2(Encoding.SNORM, 4, 4);

    /// How a component's bits become a number.
    public enum Encoding {
        UINT,
        SINT,
        UNORM,
        SNORM,
        FLOAT
    }

    private final Encoding encoding;
    private final int components;
    private final int bytes;

    VertexFormat(Encoding encoding, int components, int bytes) {
        this.encoding = encoding;
        this.components = components;
        this.bytes = bytes;
    }

    public Encoding encoding() {
        return encoding;
    }

    public int components() {
        return components;
    }

    public int bytes() {
        return bytes;
    }
}
