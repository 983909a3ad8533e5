package bundlescope.webgpu.type;

/// The ways to run `executeBundles`. All give the same errors, reads and pictures.
public enum Mode implements IdlEnum {
    /// A bundle's commands are checked and encoded again, as if they were written in the pass.
    DIRECT,
    /// Its checked commands are written into the driver's command buffer each time, as browsers do.
    REPLAY,
    /// It runs as a secondary command buffer that was recorded once.
    NATIVE
}
