package bundlescope.webgpu.type;

/// The shape in which a view shows its texture.
public enum TextureViewDimension implements IdlEnum {
    D1,
    D2,
    D2_ARRAY,
    CUBE,
    CUBE_ARRAY,
    D3
}
