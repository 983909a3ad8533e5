package bundlescope.webgpu.type;

/// Whether an attachment keeps what a pass drew.
public enum StoreOp implements IdlEnum {
    STORE,
    DISCARD
}
