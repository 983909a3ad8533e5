package bundlescope.wgsl.spirv.emit;

import static bundlescope.wgsl.tree.BinaryOp.AND;
import static bundlescope.wgsl.tree.BinaryOp.DIVIDE;
import static bundlescope.wgsl.tree.BinaryOp.EQUAL;
import static bundlescope.wgsl.tree.BinaryOp.MULTIPLY;
import static bundlescope.wgsl.tree.BinaryOp.OR;
import static bundlescope.wgsl.tree.BinaryOp.SUBTRACT;
import static bundlescope.wgsl.types.ScalarType.BOOL;
import static bundlescope.wgsl.types.ScalarType.I32;
import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.spirv.binary.Glsl;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.tree.BinaryOp;
import bundlescope.wgsl.tree.UnaryOp;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// WGSL's operators, with the results that it defines where SPIR-V leaves them open.
public final class Operators {
    /// The instruction for each kind of scalar; null where WGSL has no such operator.
    private record Row(
            @Nullable Op real,
            @Nullable Op signed,
            @Nullable Op unsigned,
            @Nullable Op bool) {
        Op of(ScalarType scalar) {
            return requireNonNull(
                    switch (scalar) {
                        case I32 -> signed;
                        case U32 -> unsigned;
                        case BOOL -> bool;
                        default -> real;
                    });
        }
    }

    private static final Map<BinaryOp, Row> ARITHMETIC = Map.of(
            BinaryOp.ADD, new Row(Op.F_ADD, Op.I_ADD, Op.I_ADD, null),
            BinaryOp.SUBTRACT, new Row(Op.F_SUB, Op.I_SUB, Op.I_SUB, null),
            BinaryOp.MULTIPLY, new Row(Op.F_MUL, Op.I_MUL, Op.I_MUL, null),
            BinaryOp.DIVIDE, new Row(Op.F_DIV, Op.S_DIV, Op.U_DIV, null),
            BinaryOp.REMAINDER, new Row(Op.F_REM, null, Op.U_MOD, null),
            BinaryOp.AND, new Row(null, Op.BITWISE_AND, Op.BITWISE_AND, Op.LOGICAL_AND),
            BinaryOp.OR, new Row(null, Op.BITWISE_OR, Op.BITWISE_OR, Op.LOGICAL_OR),
            BinaryOp.XOR, new Row(null, Op.BITWISE_XOR, Op.BITWISE_XOR, null),
            BinaryOp.SHIFT_LEFT, new Row(null, Op.SHIFT_LEFT_LOGICAL, Op.SHIFT_LEFT_LOGICAL, null),
            BinaryOp.SHIFT_RIGHT, new Row(null, Op.SHIFT_RIGHT_ARITHMETIC, Op.SHIFT_RIGHT_LOGICAL, null));

    private static final Map<BinaryOp, Row> COMPARISONS = Map.of(
            BinaryOp.EQUAL, new Row(Op.F_ORD_EQUAL, Op.I_EQUAL, Op.I_EQUAL, Op.LOGICAL_EQUAL),
            BinaryOp.NOT_EQUAL, new Row(Op.F_UNORD_NOT_EQUAL, Op.I_NOT_EQUAL, Op.I_NOT_EQUAL, Op.LOGICAL_NOT_EQUAL),
            BinaryOp.LESS, new Row(Op.F_ORD_LESS_THAN, Op.S_LESS_THAN, Op.U_LESS_THAN, null),
            BinaryOp.LESS_EQUAL, new Row(Op.F_ORD_LESS_THAN_EQUAL, Op.S_LESS_THAN_EQUAL, Op.U_LESS_THAN_EQUAL, null),
            BinaryOp.GREATER, new Row(Op.F_ORD_GREATER_THAN, Op.S_GREATER_THAN, Op.U_GREATER_THAN, null),
            BinaryOp.GREATER_EQUAL,
                    new Row(Op.F_ORD_GREATER_THAN_EQUAL, Op.S_GREATER_THAN_EQUAL, Op.U_GREATER_THAN_EQUAL, null));

    private Operators() {}

    public static Register unary(Emitter emit, UnaryOp op, Register operand) {
        Op instruction = switch (op) {
            case NEGATE -> operand.scalar().isFloat() ? Op.F_NEGATE : Op.S_NEGATE;
            case NOT -> Op.LOGICAL_NOT;
            case COMPLEMENT -> Op.NOT;
        };
        return emit.op(instruction, operand.type(), operand);
    }

    /// Any operator but `&&` and `||`, whose right operand may not have been evaluated.
    public static Register binary(Emitter emit, BinaryOp op, Register left, Register right) {
        if (left.type() instanceof MatrixType || right.type() instanceof MatrixType) {
            return op == MULTIPLY
                    ? matrixProduct(emit, left, right)
                    : emit.assemble(left.type(), i -> binary(emit, op, emit.extract(left, i), emit.extract(right, i)));
        }
        return componentwise(emit, op, emit.splat(left, right.type()), emit.splat(right, left.type()));
    }

    /// An operator whose right operand is a number of the left one's type.
    public static Register binary(Emitter emit, BinaryOp op, Register left, double right) {
        return binary(emit, op, left, emit.number(left.type(), right));
    }

    public static Register min(Emitter emit, Register a, Register b) {
        return emit.glsl(byScalar(a, Glsl.F_MIN, Glsl.S_MIN, Glsl.U_MIN), a.type(), a, b);
    }

    public static Register max(Emitter emit, Register a, Register b) {
        return emit.glsl(byScalar(a, Glsl.F_MAX, Glsl.S_MAX, Glsl.U_MAX), a.type(), a, b);
    }

    /// Defined also if `low` exceeds `high`, which SPIR-V's clamps are not.
    public static Register clamp(Emitter emit, Register value, Register low, Register high) {
        return min(emit, max(emit, value, low), high);
    }

    /// Clamps to constant bounds. A NaN becomes `low`.
    public static Register clamp(Emitter emit, Register value, double low, double high) {
        Type type = value.type();
        return value.scalar().isFloat()
                ? emit.glsl(Glsl.N_CLAMP, type, value, emit.number(type, low), emit.number(type, high))
                : clamp(emit, value, emit.number(type, low), emit.number(type, high));
    }

    /// An integer or a vector of them as `u32`, replaced by `last` where it is negative or larger.
    public static Register clampIndex(Emitter emit, Register index, Register last) {
        return min(emit, emit.bitcast(index, last.type()), last);
    }

    private static Glsl byScalar(Register value, Glsl real, Glsl signed, Glsl unsigned) {
        return switch (value.scalar()) {
            case I32 -> signed;
            case U32 -> unsigned;
            default -> real;
        };
    }

    private static Register componentwise(Emitter emit, BinaryOp op, Register left, Register right) {
        Type type = left.type();
        ScalarType scalar = left.scalar();
        Row comparison = COMPARISONS.get(op);
        if (comparison != null) {
            return emit.op(comparison.of(scalar), Types.withScalar(type, BOOL), left, right);
        }
        Register safeRight = right;
        if (op.isShift()) {
            safeRight = binary(emit, AND, right, Integer.SIZE - 1);
        } else if (scalar.isInteger() && (op == DIVIDE || op == BinaryOp.REMAINDER)) {
            safeRight = safeDivisor(emit, left, right);
        }
        if (op == BinaryOp.REMAINDER && scalar == I32) {
            // Vulkan leaves OpSRem undefined for negative operands.
            Register quotient = emit.op(Op.S_DIV, type, left, safeRight);
            return binary(emit, SUBTRACT, left, binary(emit, MULTIPLY, quotient, safeRight));
        }
        return emit.op(requireNonNull(ARITHMETIC.get(op)).of(scalar), type, left, safeRight);
    }

    /// One in place of a divisor that is zero or overflows, so that the quotient is the dividend and the remainder
    /// zero.
    private static Register safeDivisor(Emitter emit, Register dividend, Register divisor) {
        Register undefined = binary(emit, EQUAL, divisor, 0);
        if (divisor.scalar() == I32) {
            Register overflows = binary(
                    emit, AND, binary(emit, EQUAL, dividend, Integer.MIN_VALUE), binary(emit, EQUAL, divisor, -1));
            undefined = binary(emit, OR, undefined, overflows);
        }
        return emit.select(undefined, emit.number(divisor.type(), 1), divisor);
    }

    private static Register matrixProduct(Emitter emit, Register left, Register right) {
        ScalarType scalar = left.scalar();
        if (!(left.type() instanceof MatrixType matrix)) {
            int columns = (int) Types.partCount(right.type());
            return left.type() instanceof VectorType
                    ? emit.op(Op.VECTOR_TIMES_MATRIX, new VectorType(scalar, columns), left, right)
                    : emit.op(Op.MATRIX_TIMES_SCALAR, right.type(), right, left);
        }
        return switch (right.type()) {
            case MatrixType other ->
                emit.op(Op.MATRIX_TIMES_MATRIX, new MatrixType(scalar, other.columns(), matrix.rows()), left, right);
            case VectorType _ -> emit.op(Op.MATRIX_TIMES_VECTOR, matrix.column(), left, right);
            default -> emit.op(Op.MATRIX_TIMES_SCALAR, matrix, left, right);
        };
    }
}
