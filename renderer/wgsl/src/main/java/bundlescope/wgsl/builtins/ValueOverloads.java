package bundlescope.wgsl.builtins;

import static bundlescope.wgsl.tree.Builtin.ABS;
import static bundlescope.wgsl.tree.Builtin.ACOS;
import static bundlescope.wgsl.tree.Builtin.ACOSH;
import static bundlescope.wgsl.tree.Builtin.ALL;
import static bundlescope.wgsl.tree.Builtin.ANY;
import static bundlescope.wgsl.tree.Builtin.ASIN;
import static bundlescope.wgsl.tree.Builtin.ASINH;
import static bundlescope.wgsl.tree.Builtin.ATAN;
import static bundlescope.wgsl.tree.Builtin.ATAN2;
import static bundlescope.wgsl.tree.Builtin.ATANH;
import static bundlescope.wgsl.tree.Builtin.CEIL;
import static bundlescope.wgsl.tree.Builtin.CLAMP;
import static bundlescope.wgsl.tree.Builtin.COS;
import static bundlescope.wgsl.tree.Builtin.COSH;
import static bundlescope.wgsl.tree.Builtin.COUNT_LEADING_ZEROS;
import static bundlescope.wgsl.tree.Builtin.COUNT_ONE_BITS;
import static bundlescope.wgsl.tree.Builtin.COUNT_TRAILING_ZEROS;
import static bundlescope.wgsl.tree.Builtin.CROSS;
import static bundlescope.wgsl.tree.Builtin.DEGREES;
import static bundlescope.wgsl.tree.Builtin.DETERMINANT;
import static bundlescope.wgsl.tree.Builtin.DISTANCE;
import static bundlescope.wgsl.tree.Builtin.DOT;
import static bundlescope.wgsl.tree.Builtin.DOT4_I8_PACKED;
import static bundlescope.wgsl.tree.Builtin.DOT4_U8_PACKED;
import static bundlescope.wgsl.tree.Builtin.EXP;
import static bundlescope.wgsl.tree.Builtin.EXP2;
import static bundlescope.wgsl.tree.Builtin.EXTRACT_BITS;
import static bundlescope.wgsl.tree.Builtin.FACE_FORWARD;
import static bundlescope.wgsl.tree.Builtin.FIRST_LEADING_BIT;
import static bundlescope.wgsl.tree.Builtin.FIRST_TRAILING_BIT;
import static bundlescope.wgsl.tree.Builtin.FLOOR;
import static bundlescope.wgsl.tree.Builtin.FMA;
import static bundlescope.wgsl.tree.Builtin.FRACT;
import static bundlescope.wgsl.tree.Builtin.FREXP;
import static bundlescope.wgsl.tree.Builtin.INSERT_BITS;
import static bundlescope.wgsl.tree.Builtin.INVERSE_SQRT;
import static bundlescope.wgsl.tree.Builtin.LDEXP;
import static bundlescope.wgsl.tree.Builtin.LENGTH;
import static bundlescope.wgsl.tree.Builtin.LOG;
import static bundlescope.wgsl.tree.Builtin.LOG2;
import static bundlescope.wgsl.tree.Builtin.MAX;
import static bundlescope.wgsl.tree.Builtin.MIN;
import static bundlescope.wgsl.tree.Builtin.MIX;
import static bundlescope.wgsl.tree.Builtin.MODF;
import static bundlescope.wgsl.tree.Builtin.NORMALIZE;
import static bundlescope.wgsl.tree.Builtin.PACK2X16FLOAT;
import static bundlescope.wgsl.tree.Builtin.PACK2X16SNORM;
import static bundlescope.wgsl.tree.Builtin.PACK2X16UNORM;
import static bundlescope.wgsl.tree.Builtin.PACK4X8SNORM;
import static bundlescope.wgsl.tree.Builtin.PACK4X8UNORM;
import static bundlescope.wgsl.tree.Builtin.PACK4X_I8;
import static bundlescope.wgsl.tree.Builtin.PACK4X_I8_CLAMP;
import static bundlescope.wgsl.tree.Builtin.PACK4X_U8;
import static bundlescope.wgsl.tree.Builtin.PACK4X_U8_CLAMP;
import static bundlescope.wgsl.tree.Builtin.POW;
import static bundlescope.wgsl.tree.Builtin.QUANTIZE_TO_F16;
import static bundlescope.wgsl.tree.Builtin.RADIANS;
import static bundlescope.wgsl.tree.Builtin.REFLECT;
import static bundlescope.wgsl.tree.Builtin.REFRACT;
import static bundlescope.wgsl.tree.Builtin.REVERSE_BITS;
import static bundlescope.wgsl.tree.Builtin.ROUND;
import static bundlescope.wgsl.tree.Builtin.SATURATE;
import static bundlescope.wgsl.tree.Builtin.SELECT;
import static bundlescope.wgsl.tree.Builtin.SIGN;
import static bundlescope.wgsl.tree.Builtin.SIN;
import static bundlescope.wgsl.tree.Builtin.SINH;
import static bundlescope.wgsl.tree.Builtin.SMOOTHSTEP;
import static bundlescope.wgsl.tree.Builtin.SQRT;
import static bundlescope.wgsl.tree.Builtin.STEP;
import static bundlescope.wgsl.tree.Builtin.TAN;
import static bundlescope.wgsl.tree.Builtin.TANH;
import static bundlescope.wgsl.tree.Builtin.TRANSPOSE;
import static bundlescope.wgsl.tree.Builtin.TRUNC;
import static bundlescope.wgsl.tree.Builtin.UNPACK2X16FLOAT;
import static bundlescope.wgsl.tree.Builtin.UNPACK2X16SNORM;
import static bundlescope.wgsl.tree.Builtin.UNPACK2X16UNORM;
import static bundlescope.wgsl.tree.Builtin.UNPACK4X8SNORM;
import static bundlescope.wgsl.tree.Builtin.UNPACK4X8UNORM;
import static bundlescope.wgsl.tree.Builtin.UNPACK4X_I8;
import static bundlescope.wgsl.tree.Builtin.UNPACK4X_U8;

import bundlescope.wgsl.eval.Composites;
import bundlescope.wgsl.eval.Numbers;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.types.Conversions;
import bundlescope.wgsl.types.ResultStructs;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import java.util.Arrays;
import java.util.List;

/// The overloads of the builtin functions that take and return values, family by family.
public final class ValueOverloads {
    private static final OverloadTable<Builtin> TABLE = new OverloadTable<>();

    static {
        logical();
        numeric();
        geometric();
        bits();
        derivatives();
        packing();
    }

    private ValueOverloads() {}

    public static Signature resolve(Builtin builtin, List<Expr> arguments, Span span) {
        Signature row = TABLE.resolve(builtin, builtin.spelling(), arguments, span);
        return switch (builtin) {
            case FREXP -> new Signature(row.parameters(), ResultStructs.frexp(row.result()));
            case MODF -> new Signature(row.parameters(), ResultStructs.modf(row.result()));
            default -> row;
        };
    }

    /// `bitcast<to>` takes any concrete numeric scalar or vector of the same size.
    public static Signature bitcast(Type to, List<Expr> arguments, Span span) {
        if (arguments.size() == 1
                && Types.isNumericScalarOrVector(to)
                && Types.isNumericScalarOrVector(arguments.getFirst().type())) {
            Type given = arguments.getFirst().type();
            Type from = Conversions.concrete(given);
            if (to.scalar() == ScalarType.U32
                    && Conversions.isAutomatic(given, to)
                    && !hasNegative(arguments.getFirst())) {
                // An abstract integer that is meant for u32 may be past the range of i32.
                from = to;
            }
            if (from.size() == to.size()) {
                return new Signature(List.of(from), to);
            }
        }
        throw OverloadTable.mismatch(
                "bitcast<" + to + ">", arguments, "two numeric scalar or vector types of the same size", span);
    }

    private static boolean hasNegative(Expr integers) {
        return integers instanceof Expr.Constant constant
                && Composites.components(constant.value()).stream()
                        .anyMatch(component -> Numbers.asLong(component) < 0);
    }

    private static void logical() {
        TABLE.add("(genN<bool>) -> bool", ALL, ANY)
                .add("(genN<T>, genN<T>, bool) -> genN<T>", SELECT)
                .add("(vecN<T>, vecN<T>, vecN<bool>) -> vecN<T>", SELECT);
    }

    private static void numeric() {
        TABLE.add("(genN<F>) -> genN<F>", ACOS, ACOSH, ASIN, ASINH, ATAN, ATANH, COS, COSH, SIN, SINH, TAN, TANH)
                .add("(genN<F>) -> genN<F>", CEIL, FLOOR, FRACT, ROUND, SATURATE, TRUNC, FREXP, MODF)
                .add("(genN<F>) -> genN<F>", DEGREES, RADIANS, EXP, EXP2, LOG, LOG2, SQRT, INVERSE_SQRT)
                .add("(genN<F>, genN<F>) -> genN<F>", ATAN2, POW, STEP)
                .add("(genN<F>, genN<F>, genN<F>) -> genN<F>", FMA, MIX, SMOOTHSTEP)
                .add("(vecN<F>, vecN<F>, F) -> vecN<F>", MIX)
                .add("(genN<X>) -> genN<X>", ABS)
                .add("(genN<S>) -> genN<S>", SIGN)
                .add("(genN<X>, genN<X>) -> genN<X>", MAX, MIN)
                .add("(genN<X>, genN<X>, genN<X>) -> genN<X>", CLAMP)
                .add("(genN<F>, genN<E>) -> genN<F>", LDEXP)
                .add("(genN<f32>) -> genN<f32>", QUANTIZE_TO_F16);
    }

    private static void geometric() {
        TABLE.add("(vecN<X>, vecN<X>) -> X", DOT)
                .add("(vec3<F>, vec3<F>) -> vec3<F>", CROSS)
                .add("(genN<F>) -> F", LENGTH)
                .add("(genN<F>, genN<F>) -> F", DISTANCE)
                .add("(vecN<F>) -> vecN<F>", NORMALIZE)
                .add("(vecN<F>, vecN<F>) -> vecN<F>", REFLECT)
                .add("(vecN<F>, vecN<F>, F) -> vecN<F>", REFRACT)
                .add("(vecN<F>, vecN<F>, vecN<F>) -> vecN<F>", FACE_FORWARD)
                .add("(matCxC<F>) -> F", DETERMINANT)
                .add("(matCxR<F>) -> matRxC<F>", TRANSPOSE);
    }

    private static void bits() {
        TABLE.add("(genN<I>) -> genN<I>", COUNT_LEADING_ZEROS, COUNT_ONE_BITS, COUNT_TRAILING_ZEROS)
                .add("(genN<I>) -> genN<I>", FIRST_LEADING_BIT, FIRST_TRAILING_BIT, REVERSE_BITS)
                .add("(genN<I>, u32, u32) -> genN<I>", EXTRACT_BITS)
                .add("(genN<I>, genN<I>, u32, u32) -> genN<I>", INSERT_BITS)
                .add("(u32, u32) -> u32", DOT4_U8_PACKED)
                .add("(u32, u32) -> i32", DOT4_I8_PACKED);
    }

    private static void derivatives() {
        TABLE.add(
                "(genN<f32>) -> genN<f32>",
                Arrays.stream(Builtin.values()).filter(Builtin::isDerivative).toArray(Builtin[]::new));
    }

    private static void packing() {
        TABLE.add("(vec4<f32>) -> u32", PACK4X8SNORM, PACK4X8UNORM)
                .add("(vec2<f32>) -> u32", PACK2X16SNORM, PACK2X16UNORM, PACK2X16FLOAT)
                .add("(vec4<i32>) -> u32", PACK4X_I8, PACK4X_I8_CLAMP)
                .add("(vec4<u32>) -> u32", PACK4X_U8, PACK4X_U8_CLAMP)
                .add("(u32) -> vec4<f32>", UNPACK4X8SNORM, UNPACK4X8UNORM)
                .add("(u32) -> vec2<f32>", UNPACK2X16SNORM, UNPACK2X16UNORM, UNPACK2X16FLOAT)
                .add("(u32) -> vec4<i32>", UNPACK4X_I8)
                .add("(u32) -> vec4<u32>", UNPACK4X_U8);
    }
}
