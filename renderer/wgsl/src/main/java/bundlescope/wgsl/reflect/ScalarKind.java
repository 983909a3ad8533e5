package bundlescope.wgsl.reflect;

/// The component type of a user-defined input or output.
public enum ScalarKind {
    F32,
    F16,
    I32,
    U32
}
