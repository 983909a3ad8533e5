package bundlescope.webgpu.type;

/// How a sampler blends neighbouring mip levels.
public enum MipmapFilterMode implements IdlEnum {
    NEAREST,
    LINEAR
}
