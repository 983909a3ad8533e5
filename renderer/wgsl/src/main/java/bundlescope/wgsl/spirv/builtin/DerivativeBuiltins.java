package bundlescope.wgsl.spirv.builtin;

import bundlescope.wgsl.spirv.binary.Capability;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.tree.Builtin;
import java.util.Map;

/// The builtins that compare a value with that of neighbouring fragments.
final class DerivativeBuiltins {
    static final Map<Builtin, Lowering> TABLE = Map.of(
            Builtin.DPDX, Lowering.op(Op.DPDX),
            Builtin.DPDY, Lowering.op(Op.DPDY),
            Builtin.FWIDTH, Lowering.op(Op.FWIDTH),
            Builtin.DPDX_COARSE, controlled(Op.DPDX_COARSE),
            Builtin.DPDY_COARSE, controlled(Op.DPDY_COARSE),
            Builtin.FWIDTH_COARSE, controlled(Op.FWIDTH_COARSE),
            Builtin.DPDX_FINE, controlled(Op.DPDX_FINE),
            Builtin.DPDY_FINE, controlled(Op.DPDY_FINE),
            Builtin.FWIDTH_FINE, controlled(Op.FWIDTH_FINE));

    private DerivativeBuiltins() {}

    private static Lowering controlled(Op op) {
        return call -> {
            call.emit().module().require(Capability.DERIVATIVE_CONTROL);
            return Lowering.op(op).write(call);
        };
    }
}
