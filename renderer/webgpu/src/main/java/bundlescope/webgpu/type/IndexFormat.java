package bundlescope.webgpu.type;

/// The width of an index.
public enum IndexFormat implements IdlEnum {
    UINT16,
    UINT32;

    public int bytes() {
        return this == UINT16 ? 2 : 4;
    }
}
