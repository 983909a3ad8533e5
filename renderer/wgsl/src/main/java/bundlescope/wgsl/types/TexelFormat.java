package bundlescope.wgsl.types;

/// The formats of storage textures, those of `texture_formats_tier1` included.
public enum TexelFormat {
    RGBA8UNORM,
    RGBA8SNORM,
    RGBA8UINT,
    RGBA8SINT,
    RGBA16UNORM,
    RGBA16SNORM,
    RGBA16UINT,
    RGBA16SINT,
    RGBA16FLOAT,
    RG8UNORM,
    RG8SNORM,
    RG8UINT,
    RG8SINT,
    RG16UNORM,
    RG16SNORM,
    RG16UINT,
    RG16SINT,
    RG16FLOAT,
    R32UINT,
    R32SINT,
    R32FLOAT,
    RG32UINT,
    RG32SINT,
    RG32FLOAT,
    RGBA32UINT,
    RGBA32SINT,
    RGBA32FLOAT,
    BGRA8UNORM,
    R8UNORM,
    R8SNORM,
    R8UINT,
    R8SINT,
    R16UNORM,
    R16SNORM,
    R16UINT,
    R16SINT,
    R16FLOAT,
    RGB10A2UNORM,
    RGB10A2UINT,
    RG11B10UFLOAT;

    /// The type of each channel in a shader.
    public ScalarType channel() {
        if (name().endsWith("UINT")) {
            return ScalarType.U32;
        }
        return name().endsWith("SINT") ? ScalarType.I32 : ScalarType.F32;
    }
}
