package bundlescope.wgsl.eval;

import bundlescope.wgsl.tree.BinaryOp;
import bundlescope.wgsl.tree.UnaryOp;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import java.math.BigInteger;
import java.util.List;

/// The operators on constants. Concrete integers wrap around; any other overflow is an error.
public final class Operators {
    private Operators() {}

    public static Value unary(UnaryOp op, Value operand) {
        return Composites.map(operand.type(), List.of(operand), scalars -> switch (scalars.getFirst()) {
            case Value.Int(ScalarType type, long value) -> Numbers.wrap(type, op == UnaryOp.NEGATE ? -value : ~value);
            case Value.Real(ScalarType type, double value) -> new Value.Real(type, -value);
            case Value other -> new Value.Bool(!Numbers.asBoolean(other));
        });
    }

    public static Value binary(BinaryOp op, Type result, Value left, Value right) {
        if (op == BinaryOp.MULTIPLY
                && !(left.type() instanceof ScalarType)
                && !(right.type() instanceof ScalarType)
                && (left.type() instanceof MatrixType || right.type() instanceof MatrixType)) {
            return Geometry.product(result, left, right);
        }
        return Composites.map(
                result, List.of(left, right), scalars -> scalar(op, scalars.getFirst(), scalars.getLast()));
    }

    /// Refuses a right operand that is wrong whatever the left one is: a zero divisor, or too long a shift.
    public static void checkRightOperand(BinaryOp op, ScalarType left, Value right) {
        if (!left.isInteger() || !(op.isShift() || op == BinaryOp.DIVIDE || op == BinaryOp.REMAINDER)) {
            return;
        }
        for (Value component : Composites.components(right)) {
            long value = Numbers.asLong(component);
            if (op.isShift() && !left.isAbstract() && value >= Integer.SIZE) {
                throw new EvaluationError("expected a shift of less than 32 bits, found " + value);
            }
            if (!op.isShift() && value == 0) {
                throw new EvaluationError("integer division by zero");
            }
        }
    }

    static Value add(Value left, Value right) {
        return elementwise(BinaryOp.ADD, left, right);
    }

    static Value subtract(Value left, Value right) {
        return elementwise(BinaryOp.SUBTRACT, left, right);
    }

    static Value multiply(Value left, Value right) {
        return elementwise(BinaryOp.MULTIPLY, left, right);
    }

    static Value divide(Value left, Value right) {
        return elementwise(BinaryOp.DIVIDE, left, right);
    }

    private static Value elementwise(BinaryOp op, Value left, Value right) {
        return binary(op, left.type() instanceof ScalarType ? right.type() : left.type(), left, right);
    }

    private static Value scalar(BinaryOp op, Value left, Value right) {
        return switch (op) {
            case EQUAL -> new Value.Bool(Numbers.compare(left, right) == 0);
            case NOT_EQUAL -> new Value.Bool(Numbers.compare(left, right) != 0);
            case LESS -> new Value.Bool(Numbers.compare(left, right) < 0);
            case LESS_EQUAL -> new Value.Bool(Numbers.compare(left, right) <= 0);
            case GREATER -> new Value.Bool(Numbers.compare(left, right) > 0);
            case GREATER_EQUAL -> new Value.Bool(Numbers.compare(left, right) >= 0);
            default -> arithmetic(op, left, right);
        };
    }

    private static Value arithmetic(BinaryOp op, Value left, Value right) {
        try {
            return switch (left) {
                case Value.Int(ScalarType type, long value) -> integer(op, type, value, Numbers.asLong(right));
                case Value.Real(ScalarType type, double value) -> real(op, type, value, Numbers.asDouble(right));
                default -> Numbers.asBoolean(left) == (op == BinaryOp.AND || op == BinaryOp.LOGICAL_AND) ? right : left;
            };
        } catch (ArithmeticException | EvaluationError _) {
            throw Numbers.unrepresentable(
                    Numbers.show(left) + " " + op.symbol() + " " + Numbers.show(right), (ScalarType) left.type());
        }
    }

    private static Value integer(BinaryOp op, ScalarType type, long left, long right) {
        return switch (op) {
            case ADD -> Numbers.wrap(type, Math.addExact(left, right));
            case SUBTRACT -> Numbers.wrap(type, Math.subtractExact(left, right));
            case MULTIPLY -> Numbers.wrap(type, type.isAbstract() ? Math.multiplyExact(left, right) : left * right);
            case DIVIDE -> Numbers.integer(type, Math.divideExact(left, right));
            case REMAINDER ->
                new Value.Int(type, left - right * Numbers.asLong(integer(BinaryOp.DIVIDE, type, left, right)));
            case AND -> new Value.Int(type, left & right);
            case OR -> new Value.Int(type, left | right);
            case XOR -> new Value.Int(type, left ^ right);
            case SHIFT_LEFT ->
                Numbers.integer(
                        type,
                        BigInteger.valueOf(left)
                                .shiftLeft((int) Math.min(right, Long.SIZE))
                                .longValueExact());
            case SHIFT_RIGHT -> new Value.Int(type, left >> Math.min(right, Long.SIZE - 1));
            default -> throw new IllegalArgumentException(op + " on integers");
        };
    }

    private static Value.Real real(BinaryOp op, ScalarType type, double left, double right) {
        return Numbers.rounded(
                type,
                switch (op) {
                    case ADD -> left + right;
                    case SUBTRACT -> left - right;
                    case MULTIPLY -> left * right;
                    case DIVIDE -> left / right;
                    case REMAINDER -> {
                        double quotient = FloatFunctions.trunc(
                                real(BinaryOp.DIVIDE, type, left, right).value());
                        yield left
                                - real(BinaryOp.MULTIPLY, type, right, quotient).value();
                    }
                    default -> throw new IllegalArgumentException(op + " on floats");
                });
    }
}
