package bundlescope.webgpu.type;

/// How a sampler blends neighbouring texels.
public enum FilterMode implements IdlEnum {
    NEAREST,
    LINEAR
}
