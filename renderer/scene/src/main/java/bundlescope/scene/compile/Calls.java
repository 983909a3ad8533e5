package bundlescope.scene.compile;

import bundlescope.scene.machine.Instruction;
import java.util.Objects;

/// Binds a step to its method in `webgpu`.
///
/// Each method is a lambda of its own, so the JIT compiles a specialised node for it, in which the receiver's class
/// is a constant and constant arguments cost a load. Arguments are evaluated before the call, as in JavaScript.
final class Calls {
    private Calls() {}

    static Instruction bind(String method, Receiver self, Arguments arguments) {
        Instruction bound = DrawCalls.bind(method, self, arguments);
        bound = bound != null ? bound : PassCalls.bind(method, self, arguments);
        bound = bound != null ? bound : EncoderCalls.bind(method, self, arguments);
        bound = bound != null ? bound : ResourceCalls.bind(method, self, arguments);
        return Objects.requireNonNull(bound != null ? bound : DeviceCalls.bind(method, self, arguments), method);
    }
}
