package bundlescope.wgsl.spirv.binary;

/// Where a SPIR-V variable lives.
public enum StorageClass {
    UNIFORM_CONSTANT(0),
    INPUT(1),
    UNIFORM(2),
    OUTPUT(3),
    WORKGROUP(4),
    PRIVATE(6),
    FUNCTION(7),
    PUSH_CONSTANT(9),
    STORAGE_BUFFER(12);

    private final int code;

    StorageClass(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
