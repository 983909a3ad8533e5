package bundlescope.wgsl.eval;

import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/// Builds and takes apart composite values.
public final class Composites {
    private Composites() {}

    /// The components of a vector, or a scalar alone.
    public static List<Value> components(Value value) {
        return value instanceof Value.Composite composite ? composite.parts() : List.of(value);
    }

    /// What the constructor of `type` makes of arguments that have its scalar or member types already.
    public static Value construct(Type type, List<Value> arguments) {
        if (type instanceof VectorType vector) {
            List<Value> components = arguments.stream()
                    .flatMap(argument -> components(argument).stream())
                    .toList();
            return new Value.Composite(
                    type,
                    components.size() == 1 ? Collections.nCopies(vector.length(), components.getFirst()) : components);
        }
        if (type instanceof MatrixType matrix && arguments.size() > matrix.columns()) {
            int rows = matrix.rows();
            return generate(
                    type,
                    column -> new Value.Composite(
                            matrix.column(), arguments.subList(column * rows, (column + 1) * rows)));
        }
        return new Value.Composite(type, List.copyOf(arguments));
    }

    /// Converts each scalar of a value to its counterpart in `to`, which has the same shape.
    public static Value convert(Value value, Type to) {
        if (value.type().equals(to)) {
            return value;
        }
        if (to instanceof ScalarType scalar) {
            return Numbers.convert(value, scalar);
        }
        return value instanceof Value.Zero
                ? new Value.Zero(to)
                : generate(to, index -> convert(value.part(index), Types.part(to, index)));
    }

    /// A composite with a part for each index.
    public static Value generate(Type type, IntFunction<Value> part) {
        var parts = new Value[(int) Types.partCount(type)];
        Arrays.setAll(parts, part);
        return new Value.Composite(type, List.of(parts));
    }

    /// Applies a function of scalars to each component. A scalar argument stands for all the components.
    static Value map(Type result, List<Value> arguments, Function<List<Value>, Value> function) {
        if (result instanceof ScalarType) {
            return function.apply(arguments);
        }
        return generate(
                result,
                index -> map(
                        Types.part(result, index),
                        arguments.stream()
                                .map(argument ->
                                        argument.type() instanceof ScalarType ? argument : argument.part(index))
                                .toList(),
                        function));
    }
}
