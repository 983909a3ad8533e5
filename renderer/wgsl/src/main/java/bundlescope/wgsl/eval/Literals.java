package bundlescope.wgsl.eval;

import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.ScalarType;
import java.util.Locale;

/// The values of literals.
public final class Literals {
    private Literals() {}

    /// Reads `true`, `false` or what the lexer took for a number.
    public static Value parse(String text) {
        if (text.equals("true") || text.equals("false")) {
            return new Value.Bool(text.equals("true"));
        }
        String lower = text.toLowerCase(Locale.ROOT);
        boolean hex = lower.startsWith("0x");
        boolean hasExponent = lower.contains(hex ? "p" : "e");
        boolean hasFraction = lower.contains(".");
        if (!hex
                && !hasExponent
                && !hasFraction
                && lower.length() > 1
                && lower.charAt(0) == '0'
                && Character.isDigit(lower.charAt(1))) {
            throw new EvaluationError("a whole number cannot start with 0");
        }
        ScalarType unsuffixed = hasExponent || hasFraction ? ScalarType.ABSTRACT_FLOAT : ScalarType.ABSTRACT_INT;
        ScalarType type = switch (lower.charAt(lower.length() - 1)) {
            case 'i' -> ScalarType.I32;
            case 'u' -> ScalarType.U32;
            case 'h' -> ScalarType.F16;
            case 'f' -> hex && !hasExponent ? unsuffixed : ScalarType.F32;
            default -> unsuffixed;
        };
        String digits = type.isAbstract() ? lower : lower.substring(0, lower.length() - 1);
        if (type.isInteger()) {
            return integer(digits, hex, type);
        }
        double exact = Double.parseDouble(hex && !hasExponent ? digits + "p0" : digits);
        Value.Real value = Numbers.real(type, exact);
        if (hex && value.value() != exact) {
            throw new EvaluationError(text + " cannot be represented exactly as '" + type + "'");
        }
        return value;
    }

    private static Value integer(String digits, boolean hex, ScalarType type) {
        try {
            return Numbers.integer(type, hex ? Long.parseLong(digits.substring(2), 16) : Long.parseLong(digits));
        } catch (NumberFormatException _) {
            throw Numbers.unrepresentable(digits, type);
        }
    }
}
