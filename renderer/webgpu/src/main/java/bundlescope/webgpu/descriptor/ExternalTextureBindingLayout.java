package bundlescope.webgpu.descriptor;

/// A binding for `texture_external`. With no video here, it takes a plain 2D view.
public record ExternalTextureBindingLayout() implements BindingLayout {}
