package bundlescope.webgpu.type;

/// What sampling a bound texture gives.
public enum TextureSampleType implements IdlEnum {
    FLOAT,
    UNFILTERABLE_FLOAT,
    DEPTH,
    SINT,
    UINT
}
