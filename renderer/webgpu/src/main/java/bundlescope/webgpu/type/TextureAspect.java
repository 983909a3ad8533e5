package bundlescope.webgpu.type;

/// The aspects of a texture that a view or a copy selects.
public enum TextureAspect implements IdlEnum {
    ALL,
    STENCIL_ONLY,
    DEPTH_ONLY
}
