package bundlescope.wgsl.reflect;

/// The argument of `@builtin`.
public enum BuiltinValue {
    VERTEX_INDEX,
    INSTANCE_INDEX,
    POSITION,
    FRONT_FACING,
    FRAG_DEPTH,
    SAMPLE_INDEX,
    SAMPLE_MASK,
    LOCAL_INVOCATION_ID,
    LOCAL_INVOCATION_INDEX,
    GLOBAL_INVOCATION_ID,
    GLOBAL_INVOCATION_INDEX,
    WORKGROUP_ID,
    WORKGROUP_INDEX,
    NUM_WORKGROUPS
}
