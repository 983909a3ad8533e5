package bundlescope.wgsl.spirv.emit;

import bundlescope.wgsl.types.Type;
import java.util.function.UnaryOperator;

/// What an expression becomes: a value in a [Register], or a [Place] that nothing has read yet.
public sealed interface Operand permits Register, Place {
    /// The type of the value, or of what the place holds.
    Type type();

    /// The same operand with each register that it depends on replaced, always in the same order.
    ///
    /// This is how any operand crosses a call: the caller lists the registers as arguments, and the callee swaps
    /// them for parameters.
    Operand mapRegisters(UnaryOperator<Register> mapper);
}
