package bundlescope.webgpu.type;

/// A weight in the blend equation.
public enum BlendFactor implements IdlEnum {
    ZERO,
    ONE,
    SRC,
    ONE_MINUS_SRC,
    SRC_ALPHA,
    ONE_MINUS_SRC_ALPHA,
    DST,
    ONE_MINUS_DST,
    DST_ALPHA,
    ONE_MINUS_DST_ALPHA,
    SRC_ALPHA_SATURATED,
    CONSTANT,
    ONE_MINUS_CONSTANT,
    SRC1,
    ONE_MINUS_SRC1,
    SRC1_ALPHA,
    ONE_MINUS_SRC1_ALPHA;

    public boolean readsConstant() {
        return this == CONSTANT || this == ONE_MINUS_CONSTANT;
    }

    public boolean readsSourceAlpha() {
        return this == SRC_ALPHA || this == ONE_MINUS_SRC_ALPHA || this == SRC_ALPHA_SATURATED;
    }

    public boolean readsSecondSource() {
        return compareTo(SRC1) >= 0;
    }
}
