package bundlescope.webgpu.backend;

/// A back end's own side of an object.
public interface Handle {
    /// For objects that a back end needs nothing for.
    Handle NONE = new Handle() {};

    /// The driver's own name for an object that draws bind, which never changes; else 0.
    default long driverId() {
        return 0;
    }
}
