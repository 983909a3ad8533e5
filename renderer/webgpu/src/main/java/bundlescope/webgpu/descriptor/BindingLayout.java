package bundlescope.webgpu.descriptor;

/// The kind of resource that a binding takes.
public sealed interface BindingLayout
        permits BufferBindingLayout,
                SamplerBindingLayout,
                TextureBindingLayout,
                StorageTextureBindingLayout,
                ExternalTextureBindingLayout {}
