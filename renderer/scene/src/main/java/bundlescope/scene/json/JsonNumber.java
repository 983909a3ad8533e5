package bundlescope.scene.json;

import java.math.BigDecimal;

/// A JSON number, held as JavaScript holds it.
public record JsonNumber(double value) implements Json {
    private static final double EXACT_INTEGERS = 0x1p53;

    public JsonNumber {
        if (Double.isNaN(value)) {
            throw new IllegalArgumentException("JSON has no NaN");
        }
    }

    /// The shortest text that JavaScript reads as exactly this number.
    public static String format(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        if (value == Math.rint(value) && Math.abs(value) <= EXACT_INTEGERS) {
            return Double.compare(value, -0.0) == 0 ? "-0" : Long.toString((long) value);
        }
        BigDecimal decimal = BigDecimal.valueOf(value).stripTrailingZeros();
        boolean plain = Math.abs(value) >= 1e-6 && Math.abs(value) < 1e21;
        return plain ? decimal.toPlainString() : decimal.toString().replace('E', 'e');
    }

    @Override
    public String toString() {
        // A literal too large for a double was read as infinity, and must stay a literal.
        return format(value).replace("Infinity", "1e999");
    }
}
