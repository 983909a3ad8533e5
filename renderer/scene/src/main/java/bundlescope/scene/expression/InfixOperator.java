package bundlescope.scene.expression;

import static bundlescope.scene.expression.Expression.isTruthy;
import static bundlescope.scene.expression.Expression.toInt32;

/// An operator between its operands, with JavaScript's precedence and meaning. All group from the left.
public enum InfixOperator {
    OR("||", 1),
    AND("&&", 2),
    BIT_OR("|", 3),
    BIT_XOR("^", 4),
    BIT_AND("&", 5),
    EQUAL("==", 6),
    NOT_EQUAL("!=", 6),
    LESS("<", 7),
    LESS_EQUAL("<=", 7),
    GREATER(">", 7),
    GREATER_EQUAL(">=", 7),
    SHIFT_LEFT("<<", 8),
    SHIFT_RIGHT(">>", 8),
    SHIFT_RIGHT_UNSIGNED(">>>", 8),
    ADD("+", 9),
    SUBTRACT("-", 9),
    MULTIPLY("*", 10),
    DIVIDE("/", 10),
    REMAINDER("%", 10);

    private final String symbol;
    private final int precedence;

    InfixOperator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public String symbol() {
        return symbol;
    }

    /// Higher binds tighter.
    public int precedence() {
        return precedence;
    }

    public double apply(double a, double b) {
        return switch (this) {
            case OR -> isTruthy(a) ? a : b;
            case AND -> isTruthy(a) ? b : a;
            case BIT_OR -> toInt32(a) | toInt32(b);
            case BIT_XOR -> toInt32(a) ^ toInt32(b);
            case BIT_AND -> toInt32(a) & toInt32(b);
            case EQUAL -> a == b ? 1 : 0;
            case NOT_EQUAL -> a != b ? 1 : 0;
            case LESS -> a < b ? 1 : 0;
            case LESS_EQUAL -> a <= b ? 1 : 0;
            case GREATER -> a > b ? 1 : 0;
            case GREATER_EQUAL -> a >= b ? 1 : 0;
            case SHIFT_LEFT -> toInt32(a) << toInt32(b);
            case SHIFT_RIGHT -> toInt32(a) >> toInt32(b);
            case SHIFT_RIGHT_UNSIGNED -> (double) Integer.toUnsignedLong(toInt32(a) >>> toInt32(b));
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> remainder(a, b);
        };
    }

    /// `a % b`. Loops take remainders of whole numbers, for which integer division is many times faster.
    public static double remainder(double a, double b) {
        int wholeA = (int) a;
        int wholeB = (int) b;
        return wholeA > 0 && wholeB > 0 && wholeA == a && wholeB == b ? wholeA % wholeB : a % b;
    }
}
