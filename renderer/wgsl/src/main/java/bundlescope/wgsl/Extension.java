package bundlescope.wgsl;

/// An `enable` extension that a device may allow.
public enum Extension {
    /// `enable f16`, allowed by the device feature `shader-f16`.
    F16
}
