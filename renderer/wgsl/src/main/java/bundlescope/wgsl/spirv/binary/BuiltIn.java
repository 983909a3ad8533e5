package bundlescope.wgsl.spirv.binary;

/// SPIR-V's built-in inputs and outputs.
public enum BuiltIn {
    POSITION(0),
    POINT_SIZE(1),
    FRAG_COORD(15),
    FRONT_FACING(17),
    SAMPLE_ID(18),
    SAMPLE_MASK(20),
    FRAG_DEPTH(22),
    NUM_WORKGROUPS(24),
    WORKGROUP_ID(26),
    LOCAL_INVOCATION_ID(27),
    GLOBAL_INVOCATION_ID(28),
    LOCAL_INVOCATION_INDEX(29),
    VERTEX_INDEX(42),
    INSTANCE_INDEX(43);

    private final int code;

    BuiltIn(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
