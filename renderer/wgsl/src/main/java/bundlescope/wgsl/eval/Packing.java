package bundlescope.wgsl.eval;

import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/// `bitcast`, and the builtin functions that pack a vector into a `u32` and unpack it again.
final class Packing {
    private Packing() {}

    static void addTo(Map<Builtin, Evaluator> table) {
        table.put(Builtin.BITCAST, (result, arguments) -> bitcast(arguments.getFirst(), result));

        table.put(Builtin.PACK4X8SNORM, pack(x -> normalized(x, -1, 127)));
        table.put(Builtin.PACK4X8UNORM, pack(x -> normalized(x, 0, 255)));
        table.put(Builtin.PACK2X16SNORM, pack(x -> normalized(x, -1, 32767)));
        table.put(Builtin.PACK2X16UNORM, pack(x -> normalized(x, 0, 65535)));
        table.put(Builtin.PACK2X16FLOAT, pack(x -> bits(Numbers.convert(x, ScalarType.F16))));
        table.put(Builtin.PACK4X_I8, pack(Numbers::asLong));
        table.put(Builtin.PACK4X_U8, pack(Numbers::asLong));
        table.put(Builtin.PACK4X_I8_CLAMP, pack(x -> Math.clamp(Numbers.asLong(x), -128, 127)));
        table.put(Builtin.PACK4X_U8_CLAMP, pack(x -> Math.min(Numbers.asLong(x), 255)));

        table.put(Builtin.UNPACK4X8SNORM, unpack(true, x -> fraction(x, 127)));
        table.put(Builtin.UNPACK4X8UNORM, unpack(false, x -> fraction(x, 255)));
        table.put(Builtin.UNPACK2X16SNORM, unpack(true, x -> fraction(x, 32767)));
        table.put(Builtin.UNPACK2X16UNORM, unpack(false, x -> fraction(x, 65535)));
        table.put(
                Builtin.UNPACK2X16FLOAT,
                unpack(false, x -> Numbers.convert(fromBits(ScalarType.F16, x), ScalarType.F32)));
        table.put(Builtin.UNPACK4X_I8, unpack(true, x -> new Value.Int(ScalarType.I32, x)));
        table.put(Builtin.UNPACK4X_U8, unpack(false, x -> new Value.Int(ScalarType.U32, x)));
    }

    private static Evaluator pack(ToLongFunction<Value> encode) {
        return (_, arguments) -> {
            List<Value> components = Composites.components(arguments.getFirst());
            int width = Integer.SIZE / components.size();
            long word = 0;
            for (Value component : components.reversed()) {
                word = (word << width) | BitFunctions.field(encode.applyAsLong(component), 0, width, false);
            }
            return new Value.Int(ScalarType.U32, word);
        };
    }

    private static Evaluator unpack(boolean signed, LongFunction<Value> decode) {
        return (result, arguments) -> {
            int width = Integer.SIZE / (int) Types.partCount(result);
            long word = Numbers.asLong(arguments.getFirst());
            return Composites.generate(
                    result, index -> decode.apply(BitFunctions.field(word, index * width, width, signed)));
        };
    }

    private static long normalized(Value component, double lowest, int scale) {
        return (long) Math.floor(0.5f + scale * (float) Math.clamp(Numbers.asDouble(component), lowest, 1));
    }

    private static Value fraction(long steps, int scale) {
        return Numbers.real(ScalarType.F32, Math.max((double) steps / scale, -1));
    }

    private static Value bitcast(Value value, Type to) {
        var bytes = ByteBuffer.allocate((int) to.size()).order(ByteOrder.LITTLE_ENDIAN);
        for (Value component : Composites.components(value)) {
            if (component.type() == ScalarType.F16) {
                bytes.putShort((short) bits(component));
            } else {
                bytes.putInt((int) bits(component));
            }
        }
        bytes.flip();
        ScalarType scalar = Types.scalarOf(to);
        return Composites.map(
                to, List.of(), _ -> fromBits(scalar, scalar == ScalarType.F16 ? bytes.getShort() : bytes.getInt()));
    }

    private static long bits(Value scalar) {
        if (scalar instanceof Value.Real(ScalarType type, double value)) {
            return type == ScalarType.F16 ? Numbers.halfBits(value) : Float.floatToRawIntBits((float) value);
        }
        return Numbers.asLong(scalar);
    }

    private static Value fromBits(ScalarType type, long bits) {
        return switch (type) {
            case F16 -> Numbers.real(type, Float.float16ToFloat((short) bits));
            case F32 -> Numbers.real(type, Float.intBitsToFloat((int) bits));
            default -> Numbers.wrap(type, bits);
        };
    }
}
