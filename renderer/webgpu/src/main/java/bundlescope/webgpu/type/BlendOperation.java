package bundlescope.webgpu.type;

/// How the weighted source and destination are combined.
public enum BlendOperation implements IdlEnum {
    ADD,
    SUBTRACT,
    REVERSE_SUBTRACT,
    MIN,
    MAX
}
