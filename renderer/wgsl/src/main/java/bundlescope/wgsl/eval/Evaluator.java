package bundlescope.wgsl.eval;

import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.Type;
import java.util.List;
import java.util.function.Function;

/// Computes a builtin function's result, of the given type, from constant arguments.
@FunctionalInterface
public interface Evaluator {
    Value apply(Type result, List<Value> arguments);

    /// The evaluator that applies a function of scalars to each component.
    static Evaluator componentwise(Function<List<Value>, Value> function) {
        return (result, arguments) -> Composites.map(result, arguments, function);
    }
}
