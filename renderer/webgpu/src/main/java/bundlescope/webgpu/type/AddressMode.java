package bundlescope.webgpu.type;

/// What a sampler does with coordinates outside 0 to 1.
public enum AddressMode implements IdlEnum {
    CLAMP_TO_EDGE,
    REPEAT,
    MIRROR_REPEAT
}
