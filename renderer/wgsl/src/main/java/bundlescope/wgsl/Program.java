package bundlescope.wgsl;

import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.tree.UserFunction;
import bundlescope.wgsl.tree.Variable;
import java.util.List;
import java.util.Map;

/// One entry point with its overrides fixed: all that a back end needs.
///
/// The tree holds no trace of overrides. Every override-expression is an [Expr.Constant], every override-sized array
/// has a fixed count, and every value that reaches run time has a concrete type.
///
/// @param functions all that the entry point reaches, callees before their callers and the entry point last
/// @param globals the module's variables that those functions name
/// @param workgroupSize three items; ones outside the compute stage
/// @param workgroupStorageBytes as `maxComputeWorkgroupStorageSize` counts them
public record Program(
        Shader shader,
        EntryPoint entryPoint,
        Map<String, Double> constants,
        List<UserFunction> functions,
        List<Variable> globals,
        List<Long> workgroupSize,
        long workgroupStorageBytes) {
    /// The entry point's own function.
    public UserFunction main() {
        return functions.getLast();
    }
}
