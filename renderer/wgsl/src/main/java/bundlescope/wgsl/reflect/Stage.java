package bundlescope.wgsl.reflect;

/// A shader stage.
public enum Stage {
    VERTEX,
    FRAGMENT,
    COMPUTE
}
