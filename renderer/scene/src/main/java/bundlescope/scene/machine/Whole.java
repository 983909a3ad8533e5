package bundlescope.scene.machine;

import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.json.JsonNumber;
import bundlescope.webgpu.diagnostic.Violation;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A whole-number argument, converted as WebIDL's `[EnforceRange]` does. A constant is converted once.
public final class Whole {
    /// Most arguments of a written-out scene are small, or -1 for "unset", and share these.
    private static final Whole[] SMALL =
            LongStream.range(-1, 1024).mapToObj(Whole::fixed).toArray(Whole[]::new);

    private final @Nullable Num source;
    private final long constant;
    private final double below;
    private final double above;
    private final Object name;

    private Whole(@Nullable Num source, long constant, ValueType.Numeric type, Object name) {
        this.source = source;
        this.constant = constant;
        this.below = type.min() - 1;
        this.above = type.max() + 1;
        this.name = name;
    }

    public static Whole constant(long value) {
        return value >= -1 && value < SMALL.length - 1 ? SMALL[(int) value + 1] : fixed(value);
    }

    private static Whole fixed(long value) {
        return new Whole(null, value, ValueType.Numeric.U64, "");
    }

    /// Converts `source` to a whole number of that type.
    ///
    /// @param name names the argument in an error
    public static Whole of(Num source, ValueType.Numeric type, Object name) {
        Whole converted = new Whole(source, 0, type, name);
        boolean settled = source.isConstant() && converted.admits(source.constantValue());
        return settled ? constant((long) source.constantValue()) : converted;
    }

    public long get(Machine machine) {
        if (source == null) {
            return constant;
        }
        double value = source.get(machine);
        if (!admits(value)) {
            throw outOfRange(value);
        }
        return (long) value;
    }

    /// The same number for a member of a descriptor.
    public Value<Long> boxed() {
        return source == null ? new Value.Constant<>(constant) : this::get;
    }

    /// The numbers as an array of u32. An encoder keeps the array, so it is a new one each time unless it is constant.
    public static Value<int[]> words(Whole[] items) {
        if (Stream.of(items).allMatch(item -> item.source == null)) {
            return new Value.Constant<>(
                    Stream.of(items).mapToInt(item -> (int) item.constant).toArray());
        }
        if (items.length == 1) {
            Whole only = items[0];
            return machine -> new int[] {(int) only.get(machine)};
        }
        return machine -> {
            int[] words = new int[items.length];
            for (int i = 0; i < words.length; i++) {
                words[i] = (int) items[i].get(machine);
            }
            return words;
        };
    }

    private boolean admits(double value) {
        return value > below && value < above;
    }

    private Violation outOfRange(double value) {
        return SceneRule.NUMBER_OUT_OF_RANGE.typeError(
                name, JsonNumber.format(value), (long) below + 1, (long) above - 1);
    }
}
