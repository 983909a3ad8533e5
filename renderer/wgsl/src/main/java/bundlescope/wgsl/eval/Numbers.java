package bundlescope.wgsl.eval;

import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.ScalarType;

/// Makes and converts scalar values, so that each is one that its type can hold.
public final class Numbers {
    private static final double F16_MAX = 65504;

    private Numbers() {}

    /// The integer, which must fit.
    public static Value.Int integer(ScalarType type, long value) {
        Value.Int wrapped = wrap(type, value);
        if (wrapped.value() != value) {
            throw unrepresentable(Long.toString(value), type);
        }
        return wrapped;
    }

    /// The integer with the low bits of `bits`.
    static Value.Int wrap(ScalarType type, long bits) {
        return new Value.Int(
                type,
                switch (type) {
                    case I32 -> (int) bits;
                    case U32 -> bits & 0xffff_ffffL;
                    default -> bits;
                });
    }

    /// The result of a calculation, rounded to `type`. It must be finite then.
    static Value.Real rounded(ScalarType type, double value) {
        double nearest = type == ScalarType.F32 ? (float) value : value;
        return real(type, Double.isFinite(nearest) ? nearest : value);
    }

    /// The number as `type` holds it. It must be within the finite range of that type.
    public static Value.Real real(ScalarType type, double value) {
        double largest = switch (type) {
            case F16 -> F16_MAX;
            case F32 -> Float.MAX_VALUE;
            default -> Double.MAX_VALUE;
        };
        if (Double.isNaN(value) || Math.abs(value) > largest) {
            throw unrepresentable(Double.toString(value), type);
        }
        return new Value.Real(
                type,
                switch (type) {
                    case F16 -> Float.float16ToFloat(halfBits(value));
                    case F32 -> (float) value;
                    default -> value;
                });
    }

    /// Rounds to binary16 toward zero. WGSL allows either neighbour, and this is the one that Dawn takes.
    static short halfBits(double value) {
        short nearest = Float.floatToFloat16((float) value);
        return Math.abs(Float.float16ToFloat(nearest)) > Math.abs(value) ? (short) (nearest - 1) : nearest;
    }

    /// What the value constructor of a scalar type makes of a scalar.
    public static Value convert(Value value, ScalarType to) {
        if (to == ScalarType.BOOL) {
            return new Value.Bool(asDouble(value) != 0);
        }
        if (to.isFloat()) {
            return real(
                    to,
                    to == ScalarType.F32 && value instanceof Value.Int number
                            ? (float) number.value()
                            : asDouble(value));
        }
        return switch (value) {
            case Value.Int number ->
                number.type().isAbstract() ? integer(to, number.value()) : wrap(to, number.value());
            case Value.Real number -> saturate(number, to);
            default -> new Value.Int(to, asBoolean(value) ? 1 : 0);
        };
    }

    /// A pipeline constant as WebGPU converts it: an integer loses its fraction, and any number must be in range.
    public static Value fromHost(double number, ScalarType type) {
        if (type == ScalarType.BOOL) {
            return new Value.Bool(number != 0);
        }
        if (type.isFloat()) {
            return real(type, number);
        }
        if (!Double.isFinite(number) || wrap(type, (long) number).value() != (long) number) {
            throw unrepresentable(Double.toString(number), type);
        }
        return new Value.Int(type, (long) number);
    }

    /// Cuts off the fraction, and clamps to the integers of `to` that the float's own type can hold exactly.
    private static Value.Int saturate(Value.Real number, ScalarType to) {
        double lowest = to == ScalarType.I32 ? Integer.MIN_VALUE : 0;
        double past = lowest + 0x1p32;
        double highest = number.type().isAbstract() ? past - 1 : Math.nextDown((float) past);
        return new Value.Int(to, (long) Math.clamp(number.value(), lowest, highest));
    }

    public static boolean asBoolean(Value scalar) {
        return ((Value.Bool) scalar).value();
    }

    public static long asLong(Value scalar) {
        return ((Value.Int) scalar).value();
    }

    static double asDouble(Value scalar) {
        return switch (scalar) {
            case Value.Real number -> number.value();
            case Value.Int number -> (double) number.value();
            default -> asBoolean(scalar) ? 1 : 0;
        };
    }

    /// Orders two scalars of one type.
    static int compare(Value left, Value right) {
        return left instanceof Value.Int number
                ? Long.compare(number.value(), asLong(right))
                : Double.compare(asDouble(left), asDouble(right));
    }

    /// A scalar for a message.
    static String show(Value scalar) {
        return scalar instanceof Value.Int number ? Long.toString(number.value()) : Double.toString(asDouble(scalar));
    }

    static EvaluationError unrepresentable(String value, ScalarType type) {
        return new EvaluationError(value + " cannot be represented as '" + type + "'");
    }
}
