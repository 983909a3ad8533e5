package bundlescope.wgsl.spirv.builtin;

import static bundlescope.wgsl.spirv.emit.Operators.binary;
import static bundlescope.wgsl.spirv.emit.Operators.min;
import static bundlescope.wgsl.tree.BinaryOp.SUBTRACT;
import static bundlescope.wgsl.types.ScalarType.I32;
import static java.util.Map.entry;

import bundlescope.wgsl.spirv.binary.Glsl;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.emit.Emitter;
import bundlescope.wgsl.spirv.emit.Register;
import bundlescope.wgsl.tree.Builtin;
import java.util.Map;

/// The builtins on the bits of a number.
final class BitBuiltins {
    static final Map<Builtin, Lowering> TABLE = Map.ofEntries(
            entry(Builtin.BITCAST, call -> call.emit().bitcast(call.value(0), call.type())),
            entry(Builtin.COUNT_ONE_BITS, Lowering.op(Op.BIT_COUNT)),
            entry(Builtin.REVERSE_BITS, Lowering.op(Op.BIT_REVERSE)),
            entry(Builtin.FIRST_TRAILING_BIT, Lowering.glsl(Glsl.FIND_I_LSB)),
            entry(Builtin.FIRST_LEADING_BIT, BitBuiltins::firstLeadingBit),
            entry(Builtin.COUNT_LEADING_ZEROS, BitBuiltins::countLeadingZeros),
            entry(Builtin.COUNT_TRAILING_ZEROS, BitBuiltins::countTrailingZeros),
            entry(
                    Builtin.EXTRACT_BITS,
                    call -> bitField(call, isSigned(call) ? Op.BIT_FIELD_S_EXTRACT : Op.BIT_FIELD_U_EXTRACT)),
            entry(Builtin.INSERT_BITS, call -> bitField(call, Op.BIT_FIELD_INSERT)));

    private BitBuiltins() {}

    private static Register firstLeadingBit(Invocation call) {
        return call.emit().glsl(isSigned(call) ? Glsl.FIND_S_MSB : Glsl.FIND_U_MSB, call.type(), call.value(0));
    }

    /// The search gives -1 for zero, which makes the count 32.
    private static Register countLeadingZeros(Invocation call) {
        Emitter emit = call.emit();
        Register highest = emit.glsl(Glsl.FIND_U_MSB, call.type(), call.value(0));
        return binary(emit, SUBTRACT, emit.number(call.type(), Integer.SIZE - 1), highest);
    }

    /// The search gives -1 for zero, which is above 32 when compared without sign.
    private static Register countTrailingZeros(Invocation call) {
        Emitter emit = call.emit();
        Register lowest = emit.glsl(Glsl.FIND_I_LSB, call.type(), call.value(0));
        return emit.glsl(Glsl.U_MIN, call.type(), lowest, emit.number(call.type(), Integer.SIZE));
    }

    /// Cuts the field, which the last two arguments give as an offset and a count, off at the end of the word.
    private static Register bitField(Invocation call, Op op) {
        Emitter emit = call.emit();
        Register[] operands = call.values();
        int count = operands.length - 1;
        int offset = count - 1;
        Register width = emit.u32(Integer.SIZE);
        operands[offset] = min(emit, operands[offset], width);
        operands[count] = min(emit, operands[count], binary(emit, SUBTRACT, width, operands[offset]));
        return emit.op(op, call.type(), operands);
    }

    private static boolean isSigned(Invocation call) {
        return call.type().scalar() == I32;
    }
}
