package bundlescope.wgsl.check;

import bundlescope.wgsl.reflect.Stage;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Local;
import bundlescope.wgsl.tree.Phase;
import bundlescope.wgsl.tree.UserFunction;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.tree.Variable;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What a checked declaration means to those that name it.
sealed interface Symbol {
    record OfType(Type type) implements Symbol {}

    /// A `const`, or an override whose value is fixed.
    record OfValue(Value value, Phase phase) implements Symbol {}

    /// An override before a pipeline fixes its value. `key` is how the pipeline names it.
    record OfOverride(ScalarType type, String key) implements Symbol {}

    record OfVariable(Variable variable) implements Symbol {}

    record OfLocal(Local local) implements Symbol {}

    /// `stage` is null unless it is an entry point; `workgroupSize` is as long as the attribute's argument list.
    record OfFunction(
            UserFunction function,
            boolean mustUse,
            @Nullable Stage stage,
            List<Expr> workgroupSize) implements Symbol {}
}
