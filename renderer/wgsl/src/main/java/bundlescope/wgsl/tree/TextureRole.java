package bundlescope.wgsl.tree;

/// What an argument of a texture builtin is for.
public enum TextureRole {
    /// A constant from 0 to 3.
    COMPONENT,
    TEXTURE,
    SAMPLER,
    COORDS,
    ARRAY_INDEX,
    /// An integer, except in `textureSampleLevel` of a colour texture.
    LEVEL,
    SAMPLE_INDEX,
    BIAS,
    DEPTH_REF,
    DDX,
    DDY,
    /// A constant vector with components from -8 to 7.
    OFFSET,
    VALUE
}
