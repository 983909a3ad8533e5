package bundlescope.webgpu.type;

/// Whether a vertex buffer advances by vertex or by instance.
public enum VertexStepMode implements IdlEnum {
    VERTEX,
    INSTANCE
}
