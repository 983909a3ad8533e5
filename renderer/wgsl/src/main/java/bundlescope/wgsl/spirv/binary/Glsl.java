package bundlescope.wgsl.spirv.binary;

/// Instructions of the extended set `GLSL.std.450`.
public enum Glsl {
    ROUND_EVEN(2),
    TRUNC(3),
    F_ABS(4),
    S_ABS(5),
    F_SIGN(6),
    S_SIGN(7),
    FLOOR(8),
    CEIL(9),
    FRACT(10),
    RADIANS(11),
    DEGREES(12),
    SIN(13),
    COS(14),
    TAN(15),
    ASIN(16),
    ACOS(17),
    ATAN(18),
    SINH(19),
    COSH(20),
    TANH(21),
    ASINH(22),
    ACOSH(23),
    ATANH(24),
    ATAN2(25),
    POW(26),
    EXP(27),
    LOG(28),
    EXP2(29),
    LOG2(30),
    SQRT(31),
    INVERSE_SQRT(32),
    DETERMINANT(33),
    MODF_STRUCT(36),
    F_MIN(37),
    U_MIN(38),
    S_MIN(39),
    F_MAX(40),
    U_MAX(41),
    S_MAX(42),
    F_MIX(46),
    STEP(48),
    FMA(50),
    FREXP_STRUCT(52),
    LDEXP(53),
    PACK_SNORM_4X8(54),
    PACK_UNORM_4X8(55),
    PACK_SNORM_2X16(56),
    PACK_UNORM_2X16(57),
    PACK_HALF_2X16(58),
    UNPACK_SNORM_2X16(60),
    UNPACK_UNORM_2X16(61),
    UNPACK_HALF_2X16(62),
    UNPACK_SNORM_4X8(63),
    UNPACK_UNORM_4X8(64),
    LENGTH(66),
    DISTANCE(67),
    CROSS(68),
    NORMALIZE(69),
    FACE_FORWARD(70),
    REFLECT(71),
    REFRACT(72),
    FIND_I_LSB(73),
    FIND_S_MSB(74),
    FIND_U_MSB(75),
    N_CLAMP(81);

    private final int code;

    Glsl(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
