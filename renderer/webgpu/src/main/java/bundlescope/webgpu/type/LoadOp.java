package bundlescope.webgpu.type;

/// What an attachment holds when a pass begins.
public enum LoadOp implements IdlEnum {
    LOAD,
    CLEAR
}
