package bundlescope.webgpu.type;

/// How a shader sees a bound buffer.
public enum BufferBindingType implements IdlEnum {
    UNIFORM,
    STORAGE,
    READ_ONLY_STORAGE
}
