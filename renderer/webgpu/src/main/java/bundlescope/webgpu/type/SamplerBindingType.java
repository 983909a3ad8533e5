package bundlescope.webgpu.type;

/// The kind of sampler that a binding takes.
public enum SamplerBindingType implements IdlEnum {
    FILTERING,
    NON_FILTERING,
    COMPARISON
}
