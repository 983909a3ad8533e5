package bundlescope.wgsl.eval;

import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.ScalarType;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/// The builtin functions on the bits of `i32` and `u32`.
final class BitFunctions {
    private BitFunctions() {}

    static void addTo(Map<Builtin, Evaluator> table) {
        add(table, Builtin.COUNT_LEADING_ZEROS, x -> Integer.numberOfLeadingZeros((int) x[0]));
        add(table, Builtin.COUNT_ONE_BITS, x -> Integer.bitCount((int) x[0]));
        add(table, Builtin.COUNT_TRAILING_ZEROS, x -> Integer.numberOfTrailingZeros((int) x[0]));
        add(table, Builtin.REVERSE_BITS, x -> Integer.reverse((int) x[0]));
        add(table, Builtin.FIRST_LEADING_BIT, x -> Long.SIZE - 1 - Long.numberOfLeadingZeros(x[0] < 0 ? ~x[0] : x[0]));
        add(table, Builtin.FIRST_TRAILING_BIT, x -> x[0] == 0 ? -1 : Long.numberOfTrailingZeros(x[0]));
        add(table, Builtin.INSERT_BITS, x -> {
            long mask = ((1L << x[3]) - 1) << x[2];
            return (x[0] & ~mask) | ((x[1] << x[2]) & mask);
        });
        table.put(Builtin.EXTRACT_BITS, Evaluator.componentwise(x -> {
            var type = (ScalarType) x.getFirst().type();
            return Numbers.wrap(
                    type,
                    field(
                            Numbers.asLong(x.get(0)),
                            (int) Numbers.asLong(x.get(1)),
                            (int) Numbers.asLong(x.get(2)),
                            type == ScalarType.I32));
        }));
        table.put(Builtin.DOT4_U8_PACKED, (_, x) -> dotOfBytes(ScalarType.U32, x));
        table.put(Builtin.DOT4_I8_PACKED, (_, x) -> dotOfBytes(ScalarType.I32, x));
    }

    /// `count` bits from `offset` up, as a signed or an unsigned number.
    static long field(long bits, int offset, int count, boolean signed) {
        if (count == 0) {
            return 0;
        }
        long atTop = bits << (Long.SIZE - offset - count);
        return signed ? atTop >> (Long.SIZE - count) : atTop >>> (Long.SIZE - count);
    }

    private static void add(Map<Builtin, Evaluator> table, Builtin builtin, ToLongFunction<long[]> function) {
        table.put(
                builtin,
                Evaluator.componentwise(scalars -> Numbers.wrap(
                        (ScalarType) scalars.getFirst().type(),
                        function.applyAsLong(
                                scalars.stream().mapToLong(Numbers::asLong).toArray()))));
    }

    private static Value dotOfBytes(ScalarType type, List<Value> words) {
        boolean signed = type == ScalarType.I32;
        long sum = 0;
        for (int offset = 0; offset < Integer.SIZE; offset += Byte.SIZE) {
            sum += field(Numbers.asLong(words.get(0)), offset, Byte.SIZE, signed)
                    * field(Numbers.asLong(words.get(1)), offset, Byte.SIZE, signed);
        }
        return new Value.Int(type, sum);
    }
}
