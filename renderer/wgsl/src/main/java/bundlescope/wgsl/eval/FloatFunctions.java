package bundlescope.wgsl.eval;

import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.tree.UnaryOp;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import java.util.Collections;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/// The numeric builtin functions that work on each component alone.
///
/// Most are computed in binary64 and rounded once. Outside its domain a function gives no finite number, which is
/// the error. Those that the specification defines by a formula follow it, as a step of it may overflow.
final class FloatFunctions {
    private static final Map<Builtin, DoubleUnaryOperator> UNARY = Map.ofEntries(
            Map.entry(Builtin.ACOS, Math::acos),
            Map.entry(Builtin.ACOSH, x -> x < 1 ? Double.NaN : asinh(Math.sqrt(x - 1) * Math.sqrt(x + 1))),
            Map.entry(Builtin.ASIN, Math::asin),
            Map.entry(Builtin.ASINH, FloatFunctions::asinh),
            Map.entry(Builtin.ATAN, Math::atan),
            Map.entry(Builtin.ATANH, x -> (Math.log1p(x) - Math.log1p(-x)) / 2),
            Map.entry(Builtin.CEIL, Math::ceil),
            Map.entry(Builtin.COS, Math::cos),
            Map.entry(Builtin.COSH, Math::cosh),
            Map.entry(Builtin.EXP, Math::exp),
            Map.entry(Builtin.EXP2, x -> Math.pow(2, x)),
            Map.entry(Builtin.FLOOR, Math::floor),
            Map.entry(Builtin.FRACT, x -> x - Math.floor(x)),
            Map.entry(Builtin.INVERSE_SQRT, x -> 1 / Math.sqrt(x)),
            Map.entry(Builtin.LOG, Math::log),
            Map.entry(Builtin.LOG2, FloatFunctions::log2),
            Map.entry(
                    Builtin.QUANTIZE_TO_F16,
                    x -> Numbers.real(ScalarType.F16, x).value()),
            Map.entry(Builtin.ROUND, Math::rint),
            Map.entry(Builtin.SATURATE, x -> Math.clamp(x, 0.0, 1.0)),
            Map.entry(Builtin.SIN, Math::sin),
            Map.entry(Builtin.SINH, Math::sinh),
            Map.entry(Builtin.SQRT, Math::sqrt),
            Map.entry(Builtin.TAN, Math::tan),
            Map.entry(Builtin.TANH, Math::tanh),
            Map.entry(Builtin.TRUNC, FloatFunctions::trunc));

    /// From here on, adding one to a square changes nothing in binary64.
    private static final double LARGE = 0x1p28;

    private static final double HALF_TURN = 180;

    private FloatFunctions() {}

    static void addTo(Map<Builtin, Evaluator> table) {
        UNARY.forEach((builtin, function) -> addReal(table, builtin, x -> function.applyAsDouble(x[0])));
        addReal(table, Builtin.ATAN2, x -> Math.atan2(x[0], x[1]));
        addReal(table, Builtin.POW, x -> x[0] < 0 || (x[0] == 0 && x[1] <= 0) ? Double.NaN : Math.pow(x[0], x[1]));
        addReal(table, Builtin.STEP, x -> x[0] <= x[1] ? 1 : 0);
        addReal(table, Builtin.LDEXP, x -> Math.scalb(x[0], (int) x[1]));
        table.put(
                Builtin.ABS,
                Evaluator.componentwise(
                        x -> signum(x.getFirst()) < 0 ? Operators.unary(UnaryOp.NEGATE, x.getFirst()) : x.getFirst()));
        table.put(Builtin.SIGN, Evaluator.componentwise(x -> like(x.getFirst(), signum(x.getFirst()))));
        table.put(Builtin.MIN, Evaluator.componentwise(x -> Collections.min(x, Numbers::compare)));
        table.put(Builtin.MAX, Evaluator.componentwise(x -> Collections.max(x, Numbers::compare)));
        table.put(
                Builtin.CLAMP,
                Evaluator.componentwise(
                        x -> x.stream().sorted(Numbers::compare).toList().get(1)));
        table.put(Builtin.DEGREES, (_, x) -> scale(x.getFirst(), HALF_TURN, Math.PI));
        table.put(Builtin.RADIANS, (_, x) -> scale(x.getFirst(), Math.PI, HALF_TURN));
        table.put(Builtin.FMA, (_, x) -> Operators.add(Operators.multiply(x.get(0), x.get(1)), x.get(2)));
        table.put(Builtin.MIX, (_, x) -> mix(x.get(0), x.get(1), x.get(2)));
        table.put(Builtin.SMOOTHSTEP, Evaluator.componentwise(x -> smoothstep(x.get(0), x.get(1), x.get(2))));
        table.put(Builtin.MODF, pair(x -> x - trunc(x), FloatFunctions::trunc));
        table.put(Builtin.FREXP, pair(x -> Math.scalb(x, -exponent(x)), FloatFunctions::exponent));
    }

    /// A small whole number as a scalar of the type that `model` is made of.
    static Value like(Value model, int number) {
        return Numbers.convert(new Value.Int(ScalarType.ABSTRACT_INT, number), Types.scalarOf(model.type()));
    }

    static double trunc(double x) {
        return x < 0 ? Math.ceil(x) : Math.floor(x);
    }

    /// Refuses an exponent of `ldexp` that no number of `type` has.
    static void checkExponent(ScalarType type, Value exponent) {
        int largest = 1
                + switch (type) {
                    case F16 -> 15;
                    case F32 -> Float.MAX_EXPONENT;
                    default -> Double.MAX_EXPONENT;
                };
        for (Value component : Composites.components(exponent)) {
            if (Numbers.asLong(component) > largest) {
                throw new EvaluationError(
                        "ldexp expects an exponent of at most " + largest + ", found " + Numbers.show(component));
            }
        }
    }

    private static void addReal(Map<Builtin, Evaluator> table, Builtin builtin, ToDoubleFunction<double[]> function) {
        table.put(builtin, Evaluator.componentwise(scalars -> {
            var type = (ScalarType) scalars.getFirst().type();
            try {
                return Numbers.rounded(
                        type,
                        function.applyAsDouble(
                                scalars.stream().mapToDouble(Numbers::asDouble).toArray()));
            } catch (EvaluationError _) {
                throw new EvaluationError(builtin.spelling()
                        + scalars.stream().map(Numbers::show).collect(Collectors.joining(", ", "(", ")"))
                        + " has no finite value in '" + type + "'");
            }
        }));
    }

    /// A function that returns a structure of two members, each computed from the components of the argument.
    private static Evaluator pair(DoubleUnaryOperator first, DoubleUnaryOperator second) {
        return (result, arguments) -> Composites.generate(result, index -> {
            Type member = Types.part(result, index);
            ScalarType scalar = Types.scalarOf(member);
            return Composites.map(member, arguments, x -> {
                double value = (index == 0 ? first : second).applyAsDouble(Numbers.asDouble(x.getFirst()));
                return scalar.isFloat() ? new Value.Real(scalar, value) : new Value.Int(scalar, (long) value);
            });
        });
    }

    private static int signum(Value scalar) {
        return (int) Math.signum(Numbers.asDouble(scalar));
    }

    /// The power of two that leaves a fraction in [0.5, 1).
    private static int exponent(double x) {
        if (x == 0) {
            return 0;
        }
        return Math.abs(x) < Double.MIN_NORMAL
                ? exponent(Math.scalb(x, Double.PRECISION)) - Double.PRECISION
                : Math.getExponent(x) + 1;
    }

    /// Exact for powers of two. It starts from the nearest, so that no digits cancel just below 1.
    private static double log2(double x) {
        int whole = (int) Math.rint(Math.log(x) / Math.log(2));
        return whole + Math.log(Math.scalb(x, -whole)) / Math.log(2);
    }

    private static double asinh(double x) {
        double size = Math.abs(x);
        return Math.copySign(
                size > LARGE
                        ? Math.log(size) + Math.log(2)
                        : Math.log1p(size + size * size / (1 + Math.hypot(1, size))),
                x);
    }

    /// Each step is rounded to the type of the angle.
    private static Value scale(Value angle, double numerator, double denominator) {
        ScalarType type = Types.scalarOf(angle.type());
        return Operators.multiply(
                angle, Operators.divide(Numbers.real(type, numerator), Numbers.real(type, denominator)));
    }

    private static Value mix(Value from, Value to, Value blend) {
        return Operators.add(
                Operators.multiply(from, Operators.subtract(like(blend, 1), blend)), Operators.multiply(to, blend));
    }

    private static Value smoothstep(Value low, Value high, Value x) {
        double ratio = Numbers.asDouble(Operators.divide(Operators.subtract(x, low), Operators.subtract(high, low)));
        double t = Math.clamp(ratio, 0.0, 1.0);
        return Numbers.rounded((ScalarType) x.type(), t * t * (3 - 2 * t));
    }
}
