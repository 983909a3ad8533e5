package bundlescope.wgsl.builtins;

import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.types.Conversions;
import bundlescope.wgsl.types.Type;
import java.util.List;
import java.util.stream.IntStream;

/// An overload once it is matched: the types that the arguments convert to, and the type of the result.
public record Signature(List<Type> parameters, Type result) {
    /// Whether there is one argument for each parameter, and each converts to it.
    public boolean accepts(List<Expr> arguments) {
        return arguments.size() == parameters.size()
                && IntStream.range(0, arguments.size())
                        .allMatch(i -> Conversions.isAutomatic(arguments.get(i).type(), parameters.get(i)));
    }
}
