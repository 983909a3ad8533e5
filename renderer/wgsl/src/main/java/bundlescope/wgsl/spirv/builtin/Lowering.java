package bundlescope.wgsl.spirv.builtin;

import bundlescope.wgsl.spirv.binary.Glsl;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.emit.Operand;

/// How one builtin function is written.
@FunctionalInterface
interface Lowering {
    /// Gives [Register#NONE] if the function returns nothing.
    Operand write(Invocation call);

    /// One core instruction that takes the arguments as they are.
    static Lowering op(Op op) {
        return call -> call.emit().op(op, call.type(), call.values());
    }

    /// One extended instruction that takes the arguments as they are.
    static Lowering glsl(Glsl instruction) {
        return call -> call.emit().glsl(instruction, call.type(), call.values());
    }
}
