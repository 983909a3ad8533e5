package bundlescope.webgpu.type;

/// The shape of a texture.
public enum TextureDimension implements IdlEnum {
    D1,
    D2,
    D3
}
