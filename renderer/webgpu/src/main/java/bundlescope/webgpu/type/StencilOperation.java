package bundlescope.webgpu.type;

/// What a fragment does to the stencil value.
public enum StencilOperation implements IdlEnum {
    KEEP,
    ZERO,
    REPLACE,
    INVERT,
    INCREMENT_CLAMP,
    DECREMENT_CLAMP,
    INCREMENT_WRAP,
    DECREMENT_WRAP
}
