package bundlescope.wgsl.tree;

import bundlescope.wgsl.source.Words;

/// The builtin functions, apart from constructors and those on textures. WGSL spells each name in camel case.
///
/// `frexp`, `modf` and `atomicCompareExchangeWeak` return a structure with two members, in the order of the
/// specification.
public enum Builtin {
    BITCAST,
    ALL,
    ANY,
    SELECT,
    ARRAY_LENGTH,

    ABS,
    ACOS,
    ACOSH,
    ASIN,
    ASINH,
    ATAN,
    ATANH,
    ATAN2,
    CEIL,
    CLAMP,
    COS,
    COSH,
    CROSS,
    DEGREES,
    DETERMINANT,
    DISTANCE,
    DOT,
    EXP,
    EXP2,
    FACE_FORWARD,
    FLOOR,
    FMA,
    FRACT,
    FREXP,
    INVERSE_SQRT,
    LDEXP,
    LENGTH,
    LOG,
    LOG2,
    MAX,
    MIN,
    MIX,
    MODF,
    NORMALIZE,
    POW,
    QUANTIZE_TO_F16,
    RADIANS,
    REFLECT,
    REFRACT,
    ROUND,
    SATURATE,
    SIGN,
    SIN,
    SINH,
    SMOOTHSTEP,
    SQRT,
    STEP,
    TAN,
    TANH,
    TRANSPOSE,
    TRUNC,

    COUNT_LEADING_ZEROS,
    COUNT_ONE_BITS,
    COUNT_TRAILING_ZEROS,
    DOT4_U8_PACKED,
    DOT4_I8_PACKED,
    EXTRACT_BITS,
    FIRST_LEADING_BIT,
    FIRST_TRAILING_BIT,
    INSERT_BITS,
    REVERSE_BITS,

    DPDX,
    DPDX_COARSE,
    DPDX_FINE,
    DPDY,
    DPDY_COARSE,
    DPDY_FINE,
    FWIDTH,
    FWIDTH_COARSE,
    FWIDTH_FINE,

    ATOMIC_LOAD,
    ATOMIC_STORE,
    ATOMIC_ADD,
    ATOMIC_SUB,
    ATOMIC_MAX,
    ATOMIC_MIN,
    ATOMIC_AND,
    ATOMIC_OR,
    ATOMIC_XOR,
    ATOMIC_EXCHANGE,
    ATOMIC_COMPARE_EXCHANGE_WEAK,

    PACK4X8SNORM,
    PACK4X8UNORM,
    PACK4X_I8,
    PACK4X_U8,
    PACK4X_I8_CLAMP,
    PACK4X_U8_CLAMP,
    PACK2X16SNORM,
    PACK2X16UNORM,
    PACK2X16FLOAT,
    UNPACK4X8SNORM,
    UNPACK4X8UNORM,
    UNPACK4X_I8,
    UNPACK4X_U8,
    UNPACK2X16SNORM,
    UNPACK2X16UNORM,
    UNPACK2X16FLOAT,

    STORAGE_BARRIER,
    TEXTURE_BARRIER,
    WORKGROUP_BARRIER,
    WORKGROUP_UNIFORM_LOAD,

    BUFFER_VIEW,
    BUFFER_ARRAY_VIEW,
    BUFFER_LENGTH;

    public String spelling() {
        return Words.camel(this);
    }

    public boolean isDerivative() {
        return isBetween(DPDX, FWIDTH_FINE);
    }

    public boolean isAtomic() {
        return isBetween(ATOMIC_LOAD, ATOMIC_COMPARE_EXCHANGE_WEAK);
    }

    /// Whether it makes the workgroup wait, and so needs the compute stage and uniform control flow.
    public boolean isBarrier() {
        return isBetween(STORAGE_BARRIER, WORKGROUP_UNIFORM_LOAD);
    }

    /// Whether it returns a pointer into its first argument.
    public boolean isView() {
        return this == BUFFER_VIEW || this == BUFFER_ARRAY_VIEW;
    }

    private boolean isBetween(Builtin first, Builtin last) {
        return compareTo(first) >= 0 && compareTo(last) <= 0;
    }
}
