package bundlescope.wgsl.spirv.binary;

/// Properties of an entry point.
public enum ExecutionMode {
    ORIGIN_UPPER_LEFT(7),
    DEPTH_REPLACING(12),
    LOCAL_SIZE(17);

    private final int code;

    ExecutionMode(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
