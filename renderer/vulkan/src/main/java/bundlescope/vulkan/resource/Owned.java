package bundlescope.vulkan.resource;

import bundlescope.vulkan.device.Freeable;
import bundlescope.webgpu.backend.Handle;

/// A handle with Vulkan objects behind it, which live as long as its WebGPU object.
public interface Owned extends Handle, Freeable {
    /// Says that no more commands will use it. [#free] follows when the GPU is done.
    default void retire() {}
}
