package bundlescope.wgsl.eval;

import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.Types;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/// The builtin functions that a const-expression can call.
public final class ConstFunctions {
    private static final Map<Builtin, Evaluator> EVALUATORS = new EnumMap<>(Builtin.class);

    static {
        EVALUATORS.put(
                Builtin.ALL,
                (_, arguments) -> new Value.Bool(
                        Composites.components(arguments.getFirst()).stream().allMatch(Numbers::asBoolean)));
        EVALUATORS.put(
                Builtin.ANY,
                (_, arguments) -> new Value.Bool(
                        Composites.components(arguments.getFirst()).stream().anyMatch(Numbers::asBoolean)));
        EVALUATORS.put(
                Builtin.SELECT,
                Evaluator.componentwise(scalars -> scalars.get(Numbers.asBoolean(scalars.getLast()) ? 1 : 0)));
        FloatFunctions.addTo(EVALUATORS);
        Geometry.addTo(EVALUATORS);
        BitFunctions.addTo(EVALUATORS);
        Packing.addTo(EVALUATORS);
    }

    private ConstFunctions() {}

    /// Null if the function can only run in a shader.
    public static @Nullable Evaluator of(Builtin builtin) {
        return EVALUATORS.get(builtin);
    }

    /// Refuses constant arguments that are wrong whatever the others are.
    public static void checkArguments(Builtin builtin, List<Expr> arguments) {
        switch (builtin) {
            case CLAMP ->
                checkPairs(
                        arguments,
                        1,
                        (low, high) -> Numbers.compare(low, high) <= 0,
                        "clamp expects 'low' to be at most 'high'");
            case SMOOTHSTEP ->
                checkPairs(
                        arguments,
                        0,
                        (low, high) -> Numbers.compare(low, high) != 0,
                        "smoothstep expects two different edges");
            case EXTRACT_BITS, INSERT_BITS ->
                checkPairs(
                        arguments,
                        arguments.size() - 2,
                        (offset, count) -> Numbers.asLong(offset) + Numbers.asLong(count) <= Integer.SIZE,
                        builtin.spelling() + " expects 'offset' plus 'count' to be at most 32");
            case LDEXP -> {
                if (arguments.getLast() instanceof Expr.Constant exponent) {
                    FloatFunctions.checkExponent(
                            Types.scalarOf(arguments.getFirst().type()), exponent.value());
                }
            }
            default -> {}
        }
    }

    private static void checkPairs(
            List<Expr> arguments, int first, BiPredicate<Value, Value> valid, String expectation) {
        if (arguments.get(first) instanceof Expr.Constant left
                && arguments.get(first + 1) instanceof Expr.Constant right) {
            List<Value> lefts = Composites.components(left.value());
            List<Value> rights = Composites.components(right.value());
            for (int i = 0; i < lefts.size(); i++) {
                if (!valid.test(lefts.get(i), rights.get(i))) {
                    throw new EvaluationError(expectation + ", found " + Numbers.show(lefts.get(i)) + " and "
                            + Numbers.show(rights.get(i)));
                }
            }
        }
    }
}
