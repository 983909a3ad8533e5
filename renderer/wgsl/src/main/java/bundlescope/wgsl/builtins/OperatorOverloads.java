package bundlescope.wgsl.builtins;

import static bundlescope.wgsl.tree.BinaryOp.ADD;
import static bundlescope.wgsl.tree.BinaryOp.AND;
import static bundlescope.wgsl.tree.BinaryOp.DIVIDE;
import static bundlescope.wgsl.tree.BinaryOp.EQUAL;
import static bundlescope.wgsl.tree.BinaryOp.GREATER;
import static bundlescope.wgsl.tree.BinaryOp.GREATER_EQUAL;
import static bundlescope.wgsl.tree.BinaryOp.LESS;
import static bundlescope.wgsl.tree.BinaryOp.LESS_EQUAL;
import static bundlescope.wgsl.tree.BinaryOp.LOGICAL_AND;
import static bundlescope.wgsl.tree.BinaryOp.LOGICAL_OR;
import static bundlescope.wgsl.tree.BinaryOp.MULTIPLY;
import static bundlescope.wgsl.tree.BinaryOp.NOT_EQUAL;
import static bundlescope.wgsl.tree.BinaryOp.OR;
import static bundlescope.wgsl.tree.BinaryOp.REMAINDER;
import static bundlescope.wgsl.tree.BinaryOp.SHIFT_LEFT;
import static bundlescope.wgsl.tree.BinaryOp.SHIFT_RIGHT;
import static bundlescope.wgsl.tree.BinaryOp.SUBTRACT;
import static bundlescope.wgsl.tree.BinaryOp.XOR;

import bundlescope.wgsl.tree.BinaryOp;
import bundlescope.wgsl.tree.UnaryOp;

/// The overloads of the operators.
public final class OperatorOverloads {
    public static final OverloadTable<UnaryOp> UNARY = new OverloadTable<UnaryOp>()
            .add("(genN<S>) -> genN<S>", UnaryOp.NEGATE)
            .add("(genN<bool>) -> genN<bool>", UnaryOp.NOT)
            .add("(genN<Z>) -> genN<Z>", UnaryOp.COMPLEMENT);

    public static final OverloadTable<BinaryOp> BINARY = new OverloadTable<BinaryOp>()
            .add("(genN<X>, genN<X>) -> genN<X>", ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER)
            .add("(vecN<X>, X) -> vecN<X>", ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER)
            .add("(X, vecN<X>) -> vecN<X>", ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER)
            .add("(matCxR<F>, matCxR<F>) -> matCxR<F>", ADD, SUBTRACT)
            .add("(matCxR<F>, F) -> matCxR<F>", MULTIPLY)
            .add("(F, matCxR<F>) -> matCxR<F>", MULTIPLY)
            .add("(matCxR<F>, vecC<F>) -> vecR<F>", MULTIPLY)
            .add("(vecR<F>, matCxR<F>) -> vecC<F>", MULTIPLY)
            .add("(matKxR<F>, matCxK<F>) -> matCxR<F>", MULTIPLY)
            .add("(genN<Z>, genN<Z>) -> genN<Z>", AND, OR, XOR)
            .add("(genN<bool>, genN<bool>) -> genN<bool>", AND, OR)
            .add("(genN<Z>, genN<u32>) -> genN<Z>", SHIFT_LEFT, SHIFT_RIGHT)
            .add("(genN<T>, genN<T>) -> genN<bool>", EQUAL, NOT_EQUAL)
            .add("(genN<X>, genN<X>) -> genN<bool>", LESS, LESS_EQUAL, GREATER, GREATER_EQUAL)
            .add("(bool, bool) -> bool", LOGICAL_AND, LOGICAL_OR);

    private OperatorOverloads() {}
}
