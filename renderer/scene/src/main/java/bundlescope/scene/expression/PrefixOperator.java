package bundlescope.scene.expression;

/// An operator in front of its operand.
public enum PrefixOperator {
    PLUS("+"),
    MINUS("-"),
    NOT("!"),
    COMPLEMENT("~");

    private final String symbol;

    PrefixOperator(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }

    public double apply(double operand) {
        return switch (this) {
            case PLUS -> operand;
            case MINUS -> -operand;
            case NOT -> Expression.isTruthy(operand) ? 0 : 1;
            case COMPLEMENT -> ~Expression.toInt32(operand);
        };
    }
}
