package bundlescope.webgpu.type;

/// The triangles that are left out.
public enum CullMode implements IdlEnum {
    NONE,
    FRONT,
    BACK
}
