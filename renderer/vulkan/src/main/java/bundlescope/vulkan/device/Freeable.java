package bundlescope.vulkan.device;

/// Something that holds Vulkan objects.
public interface Freeable {
    /// Destroys them. It is called once, when the GPU is done with them.
    void free();
}
