package bundlescope.wgsl.spirv.builtin;

import bundlescope.wgsl.spirv.emit.Emitter;
import bundlescope.wgsl.spirv.emit.Operand;
import bundlescope.wgsl.spirv.emit.Place;
import bundlescope.wgsl.spirv.emit.Register;
import bundlescope.wgsl.types.Type;
import java.util.List;

/// One call of a builtin function, with its arguments evaluated.
///
/// @param type the result type
/// @param arguments a [Place] for each pointer, and a [Register] for each value
public record Invocation(Emitter emit, Type type, List<Operand> arguments) {
    Register value(int index) {
        return (Register) arguments.get(index);
    }

    Register[] values() {
        return arguments.toArray(Register[]::new);
    }

    Place place(int index) {
        return (Place) arguments.get(index);
    }
}
