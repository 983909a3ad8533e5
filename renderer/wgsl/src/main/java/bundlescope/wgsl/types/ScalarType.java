package bundlescope.wgsl.types;

/// The scalar types, the two abstract ones included.
public enum ScalarType implements Type {
    BOOL("bool"),
    ABSTRACT_INT("abstract-int"),
    ABSTRACT_FLOAT("abstract-float"),
    I32("i32"),
    U32("u32"),
    F32("f32"),
    F16("f16");

    private final String spelling;

    ScalarType(String spelling) {
        this.spelling = spelling;
    }

    public boolean isAbstract() {
        return this == ABSTRACT_INT || this == ABSTRACT_FLOAT;
    }

    public boolean isFloat() {
        return this == ABSTRACT_FLOAT || this == F32 || this == F16;
    }

    public boolean isInteger() {
        return this == ABSTRACT_INT || this == I32 || this == U32;
    }

    @Override
    public long size() {
        return this == F16 ? 2 : 4;
    }

    @Override
    public long align() {
        return size();
    }

    @Override
    public ScalarType scalar() {
        return this;
    }

    @Override
    public String toString() {
        return spelling;
    }
}
