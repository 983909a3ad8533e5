package bundlescope.wgsl.spirv.emit;

import static bundlescope.wgsl.spirv.emit.Operators.binary;
import static bundlescope.wgsl.spirv.emit.Operators.clamp;
import static bundlescope.wgsl.tree.BinaryOp.NOT_EQUAL;
import static bundlescope.wgsl.types.ScalarType.BOOL;
import static bundlescope.wgsl.types.ScalarType.F16;
import static bundlescope.wgsl.types.ScalarType.I32;

import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;

/// WGSL's value conversions between scalar types.
public final class Conversions {
    private static final double MAX_F16 = 65504;

    private Conversions() {}

    /// Converts a scalar, or each component of a vector or matrix.
    public static Register convert(Emitter emit, Register value, ScalarType to) {
        ScalarType from = value.scalar();
        Type type = Types.withScalar(value.type(), to);
        if (from == to) {
            return value;
        }
        if (type instanceof MatrixType) {
            return emit.assemble(type, i -> convert(emit, emit.extract(value, i), to));
        }
        if (to == BOOL) {
            return binary(emit, NOT_EQUAL, value, 0);
        }
        if (from == BOOL) {
            return emit.select(value, emit.number(type, 1), emit.number(type, 0));
        }
        if (from.isFloat()) {
            return to.isFloat() ? emit.op(Op.F_CONVERT, type, value) : truncate(emit, value, type);
        }
        return to.isFloat()
                ? emit.op(from == I32 ? Op.CONVERT_S_TO_F : Op.CONVERT_U_TO_F, type, value)
                : emit.bitcast(value, type);
    }

    /// Saturates at the last integers that the float type represents exactly; SPIR-V is undefined beyond them.
    private static Register truncate(Emitter emit, Register value, Type type) {
        boolean signed = type.scalar() == I32;
        double low = signed ? Integer.MIN_VALUE : 0;
        double high = Math.nextDown(signed ? 0x1p31f : 0x1p32f);
        Register inRange = value.scalar() == F16
                ? clamp(emit, value, Math.max(low, -MAX_F16), MAX_F16)
                : clamp(emit, value, low, high);
        return emit.op(signed ? Op.CONVERT_F_TO_S : Op.CONVERT_F_TO_U, type, inRange);
    }
}
