package bundlescope.wgsl.spirv.builtin;

import static bundlescope.wgsl.spirv.emit.Operators.binary;
import static bundlescope.wgsl.spirv.emit.Operators.clamp;
import static bundlescope.wgsl.tree.BinaryOp.AND;
import static bundlescope.wgsl.tree.BinaryOp.OR;
import static bundlescope.wgsl.tree.BinaryOp.SHIFT_LEFT;
import static bundlescope.wgsl.types.ScalarType.I32;
import static bundlescope.wgsl.types.ScalarType.U32;
import static java.util.Map.entry;

import bundlescope.wgsl.spirv.binary.Glsl;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.emit.Emitter;
import bundlescope.wgsl.spirv.emit.Register;
import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import java.util.Map;

/// The builtins that pack a vector into a word, unpack one, or multiply two packed vectors.
final class PackingBuiltins {
    static final Map<Builtin, Lowering> TABLE = Map.ofEntries(
            entry(Builtin.PACK4X8SNORM, Lowering.glsl(Glsl.PACK_SNORM_4X8)),
            entry(Builtin.PACK4X8UNORM, Lowering.glsl(Glsl.PACK_UNORM_4X8)),
            entry(Builtin.PACK2X16SNORM, Lowering.glsl(Glsl.PACK_SNORM_2X16)),
            entry(Builtin.PACK2X16UNORM, Lowering.glsl(Glsl.PACK_UNORM_2X16)),
            entry(Builtin.PACK2X16FLOAT, Lowering.glsl(Glsl.PACK_HALF_2X16)),
            entry(Builtin.UNPACK4X8SNORM, Lowering.glsl(Glsl.UNPACK_SNORM_4X8)),
            entry(Builtin.UNPACK4X8UNORM, Lowering.glsl(Glsl.UNPACK_UNORM_4X8)),
            entry(Builtin.UNPACK2X16SNORM, Lowering.glsl(Glsl.UNPACK_SNORM_2X16)),
            entry(Builtin.UNPACK2X16UNORM, Lowering.glsl(Glsl.UNPACK_UNORM_2X16)),
            entry(Builtin.UNPACK2X16FLOAT, Lowering.glsl(Glsl.UNPACK_HALF_2X16)),
            entry(Builtin.PACK4X_I8, call -> pack(call.emit(), call.value(0))),
            entry(Builtin.PACK4X_U8, call -> pack(call.emit(), call.value(0))),
            entry(Builtin.PACK4X_I8_CLAMP, call -> packClamped(call, Byte.MIN_VALUE, Byte.MAX_VALUE)),
            entry(Builtin.PACK4X_U8_CLAMP, call -> packClamped(call, 0, 0xff)),
            entry(Builtin.UNPACK4X_I8, call -> unpack(call, 0)),
            entry(Builtin.UNPACK4X_U8, call -> unpack(call, 0)),
            entry(Builtin.DOT4_I8_PACKED, PackingBuiltins::dot),
            entry(Builtin.DOT4_U8_PACKED, PackingBuiltins::dot));

    private static final VectorType WORDS = new VectorType(U32, 4);

    private PackingBuiltins() {}

    private static Register packClamped(Invocation call, int low, int high) {
        return pack(call.emit(), clamp(call.emit(), call.value(0), low, high));
    }

    private static Register pack(Emitter emit, Register vector) {
        Register bytes = binary(emit, AND, emit.bitcast(vector, WORDS), 0xff);
        Register positions = emit.assemble(WORDS, i -> emit.u32((long) Byte.SIZE * i));
        return NumericBuiltins.combine(emit, OR, binary(emit, SHIFT_LEFT, bytes, positions));
    }

    /// The four bytes of an argument, extended with their sign if the call's result has one.
    private static Register unpack(Invocation call, int argument) {
        Emitter emit = call.emit();
        ScalarType scalar = Types.scalarOf(call.type());
        Register word = emit.bitcast(call.value(argument), scalar);
        Op extract = scalar == I32 ? Op.BIT_FIELD_S_EXTRACT : Op.BIT_FIELD_U_EXTRACT;
        return emit.assemble(
                Types.withScalar(WORDS, scalar),
                i -> emit.op(extract, scalar, word, emit.u32((long) Byte.SIZE * i), emit.u32(Byte.SIZE)));
    }

    private static Register dot(Invocation call) {
        return NumericBuiltins.dot(call.emit(), unpack(call, 0), unpack(call, 1));
    }
}
