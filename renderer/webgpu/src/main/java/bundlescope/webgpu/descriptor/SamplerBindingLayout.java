package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.SamplerBindingType;

/// A binding that takes a sampler.
public record SamplerBindingLayout(SamplerBindingType type) implements BindingLayout {}
