package bundlescope.webgpu.type;

/// What a query set measures.
public enum QueryType implements IdlEnum {
    OCCLUSION,
    TIMESTAMP
}
