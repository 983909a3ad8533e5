package bundlescope.webgpu.backend;

/// A back end's own side of an object.
public interface Handle {
    /// For objects that a back end needs nothing for.
    Handle NONE = new Handle() {};
}
