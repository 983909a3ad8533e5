package bundlescope.wgsl.spirv.binary;

/// The pipeline stage of an entry point.
public enum ExecutionModel {
    VERTEX(0),
    FRAGMENT(4),
    GL_COMPUTE(5);

    private final int code;

    ExecutionModel(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
