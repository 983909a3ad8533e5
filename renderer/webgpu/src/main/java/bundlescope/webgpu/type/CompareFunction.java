package bundlescope.webgpu.type;

/// A depth, stencil or sampler comparison.
public enum CompareFunction implements IdlEnum {
    NEVER,
    LESS,
    EQUAL,
    LESS_EQUAL,
    GREATER,
    NOT_EQUAL,
    GREATER_EQUAL,
    ALWAYS
}
