package bundlescope.scene.expression;

import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A function that an expression may call. As in JavaScript, a missing argument is NaN and a spare one is ignored.
public enum MathFunction {
    ABS,
    CEIL,
    COS,
    FLOOR,
    MAX,
    MIN,
    SIN,
    SQRT,
    TAN,
    HASH;

    private static final int HASH_FACTOR = 0x45d9f3b;
    private static final Map<String, MathFunction> BY_NAME =
            Stream.of(values()).collect(Collectors.toMap(MathFunction::spelling, Function.identity()));

    public static @Nullable MathFunction named(String name) {
        return BY_NAME.get(name);
    }

    /// The name as a scene writes it.
    public String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }

    public double apply(double[] arguments) {
        return switch (this) {
            case MAX -> DoubleStream.of(arguments).reduce(Double.NEGATIVE_INFINITY, Math::max);
            case MIN -> DoubleStream.of(arguments).reduce(Double.POSITIVE_INFINITY, Math::min);
            default -> apply(arguments.length == 0 ? Double.NaN : arguments[0]);
        };
    }

    /// The function of one argument. Strict trigonometry makes a run the same on every machine.
    public double apply(double x) {
        return switch (this) {
            case ABS -> Math.abs(x);
            case CEIL -> Math.ceil(x);
            case COS -> StrictMath.cos(x);
            case FLOOR -> Math.floor(x);
            case MAX, MIN -> x;
            case SIN -> StrictMath.sin(x);
            case SQRT -> Math.sqrt(x);
            case TAN -> StrictMath.tan(x);
            case HASH -> hash(Expression.toInt32(x));
        };
    }

    private static double hash(int n) {
        int x = (n ^ (n >>> 16)) * HASH_FACTOR;
        x = (x ^ (x >>> 16)) * HASH_FACTOR;
        return (double) Integer.toUnsignedLong(x ^ (x >>> 16)) / 0x1p32;
    }
}
