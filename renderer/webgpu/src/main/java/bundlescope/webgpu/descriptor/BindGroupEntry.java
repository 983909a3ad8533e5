package bundlescope.webgpu.descriptor;

/// The resource for one binding.
public record BindGroupEntry(long binding, BindingResource resource) {}
