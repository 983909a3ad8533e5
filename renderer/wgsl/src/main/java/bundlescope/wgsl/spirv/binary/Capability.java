package bundlescope.wgsl.spirv.binary;

/// What a module may declare that it needs of the device.
public enum Capability {
    SHADER(1),
    FLOAT_16(9),
    SAMPLE_RATE_SHADING(35),
    SAMPLED_1D(43),
    IMAGE_1D(44),
    SAMPLED_CUBE_ARRAY(45),
    STORAGE_IMAGE_EXTENDED_FORMATS(49),
    IMAGE_QUERY(50),
    DERIVATIVE_CONTROL(51),
    STORAGE_IMAGE_READ_WITHOUT_FORMAT(55),
    STORAGE_IMAGE_WRITE_WITHOUT_FORMAT(56),
    STORAGE_BUFFER_16_BIT_ACCESS(4433),
    UNIFORM_AND_STORAGE_BUFFER_16_BIT_ACCESS(4434),
    STORAGE_PUSH_CONSTANT_16(4435),
    DEMOTE_TO_HELPER_INVOCATION(5379);

    private final int code;

    Capability(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
