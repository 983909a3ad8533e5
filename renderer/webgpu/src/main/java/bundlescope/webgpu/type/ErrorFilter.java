package bundlescope.webgpu.type;

/// The type of error that a scope catches.
public enum ErrorFilter implements IdlEnum {
    VALIDATION,
    OUT_OF_MEMORY,
    INTERNAL
}
