package bundlescope.wgsl.spirv;

import bundlescope.wgsl.Program;
import bundlescope.wgsl.reflect.Stage;
import bundlescope.wgsl.spirv.binary.ExecutionModel;
import bundlescope.wgsl.spirv.emit.ModuleScope;

/// Writes SPIR-V 1.5 for Vulkan 1.2 with `uniformBufferStandardLayout`.
///
/// `@group` is the descriptor set and `@binding` the binding; `var<immediate>` is the push constant block at offset 0.
/// Positions are written as the shader gives them, so the viewport has to flip Y. Every access is kept inside its
/// buffer or texture, provided that each buffer is bound with its exact range and at least its minimum binding size.
public final class Spirv {
    /// The name of the entry point in every module.
    public static final String ENTRY_POINT = "main";

    private Spirv() {}

    /// @throws bundlescope.wgsl.spirv.binary.ShaderLimitException if the shader is too large to hand to a driver
    public static int[] write(Program program, SpirvOptions options) {
        Stage stage = program.entryPoint().stage();
        ModuleScope scope =
                new ModuleScope(stage == Stage.FRAGMENT && !options.demoteToHelper(), options.robustAccess());
        Globals globals = new Globals(scope, program.globals());
        Functions functions = new Functions(scope, globals, program.functions());
        int main = new EntryPointWriter(program, options, scope, globals, functions).write();
        ExecutionModel model = switch (stage) {
            case VERTEX -> ExecutionModel.VERTEX;
            case FRAGMENT -> ExecutionModel.FRAGMENT;
            case COMPUTE -> ExecutionModel.GL_COMPUTE;
        };
        return scope.module().finish(model, main, ENTRY_POINT);
    }
}
