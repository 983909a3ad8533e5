package bundlescope.scene.catalogue;

import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBoolean;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// The type of an argument or member. Names are the IDL's without `GPU`.
public sealed interface ValueType {
    /// A type that a scene writes as a literal or as a string with an expression.
    sealed interface Scalar extends ValueType {}

    /// A number, by the way in which WebIDL converts it.
    enum Numeric implements Scalar {
        U32(0, 0xFFFF_FFFFL),
        U64(0, 0x1p53 - 1),
        I32(Integer.MIN_VALUE, Integer.MAX_VALUE),
        /// Rounded and clamped, where the others are cut and must be in range.
        CLAMPED_U16(0, 0xFFFF),
        /// Cut and taken modulo 2^32.
        WRAPPED_U32(0, 0xFFFF_FFFFL),
        FLOAT(-Float.MAX_VALUE, Float.MAX_VALUE),
        DOUBLE(-Double.MAX_VALUE, Double.MAX_VALUE);

        private final double min;
        private final double max;

        Numeric(double min, double max) {
            this.min = min;
            this.max = max;
        }

        public double min() {
            return min;
        }

        public double max() {
            return max;
        }

        public boolean isWhole() {
            return this != FLOAT && this != DOUBLE;
        }
    }

    enum Bool implements Scalar {
        INSTANCE
    }

    /// A u32 whose expressions may use these names, which keep the IDL's order.
    record Flags(String name, Map<String, Long> bits) implements Scalar {
        public long bit(String flag) {
            return Objects.requireNonNull(bits.get(flag), flag);
        }

        /// The value of a literal, or of an expression that uses no other names than the flags'.
        public OptionalLong valueOf(@Nullable Json value) {
            OptionalDouble number = value == null ? OptionalDouble.empty() : valueOf(value, Map.of());
            return number.isPresent() ? OptionalLong.of((long) number.getAsDouble()) : OptionalLong.empty();
        }

        /// The value of a literal, or of an expression that uses only the flags' names and these.
        public OptionalDouble valueOf(Json value, Map<String, Double> names) {
            Map<String, Double> all = new HashMap<>(names);
            bits.forEach((flag, bit) -> all.put(flag, bit.doubleValue()));
            return Expression.tryOf(value)
                    .map(expression -> expression.valueWith(all))
                    .orElse(OptionalDouble.empty());
        }

        /// `value` as a scene writes it: `"UNIFORM | COPY_DST"`, or a number where names cannot spell it.
        public Json spell(long value) {
            StringJoiner names = new StringJoiner(" | ");
            long rest = value;
            for (Map.Entry<String, Long> flag : bits.entrySet()) {
                if (flag.getValue() == value) {
                    return Json.of(flag.getKey());
                }
                if ((rest & flag.getValue()) == flag.getValue()) {
                    names.add(flag.getKey());
                    rest &= ~flag.getValue();
                }
            }
            return value == 0 || rest != 0 ? Json.of((double) value) : Json.of(names.toString());
        }
    }

    /// A string, or an array of lines.
    enum Text implements ValueType {
        INSTANCE
    }

    /// Bytes: `{"f32": [...]}` or another [ElementType], `{"base64": "..."}`, or a list of these.
    enum Data implements ValueType {
        INSTANCE
    }

    /// An enum.
    record Choice(String name, List<String> values) implements ValueType {}

    /// The id of an object of one of these types.
    record Reference(Set<ObjectType> types) implements ValueType {}

    /// A list, among whose items blocks may stand.
    record Sequence(ValueType item, int minLength, int maxLength) implements ValueType {
        public boolean admitsLength(int length) {
            return length >= minLength && length <= maxLength;
        }

        /// The lengths that it admits: "4", or "1 to 3".
        public String describeLength() {
            return minLength == maxLength ? Integer.toString(minLength) : minLength + " to " + maxLength;
        }
    }

    /// An object whose keys are the user's.
    record Mapping(ValueType value) implements ValueType {}

    /// An object with these members, the inherited ones first.
    record Dictionary(String name, List<Field> fields) implements ValueType {
        public Optional<Field> field(String name) {
            return fields.stream().filter(field -> field.name().equals(name)).findFirst();
        }
    }

    /// One of several types, told apart by the kind of JSON value. `Color`, `Extent3D` and `Origin3D` are a
    /// [Sequence] or a [Dictionary] of that name.
    record Union(List<ValueType> options) implements ValueType {}

    /// That type, or `null`.
    record OrNull(ValueType type) implements ValueType {}

    /// The types that a value can take, none of which is a [Union] or an [OrNull].
    default List<ValueType> shapes() {
        return switch (this) {
            case Union(List<ValueType> options) -> options;
            case OrNull(ValueType type) -> type.shapes();
            default -> List.of(this);
        };
    }

    /// Which of [#shapes] `value` is written as, or null if it is `null` or fits none.
    default @Nullable ValueType shapeFor(Json value) {
        ValueType found = null;
        for (ValueType shape : shapes()) {
            if (shape instanceof Choice choice
                    && value instanceof JsonString(String text)
                    && choice.values().contains(text)) {
                return shape;
            }
            if (found == null && shape.isWrittenAs(value)) {
                found = shape;
            }
        }
        return found;
    }

    private boolean isWrittenAs(Json value) {
        return switch (this) {
            case Scalar _ -> value instanceof JsonNumber || value instanceof JsonBoolean || value instanceof JsonString;
            case Text _ -> !(value instanceof JsonObject || value instanceof JsonNull);
            case Data _ -> value instanceof JsonObject || value instanceof JsonArray;
            case Choice _, Reference _ -> value instanceof JsonString;
            case Sequence _ -> value instanceof JsonArray;
            case Mapping _, Dictionary _ -> value instanceof JsonObject;
            case Union _, OrNull _ -> false;
        };
    }

    /// What a scene must write here, for a message or a tooltip: "the id of a buffer, or null".
    default String describe() {
        return switch (this) {
            case Numeric numeric -> numeric.isWhole() ? "a whole number" : "a number";
            case Bool _ -> "true or false";
            case Flags flags -> "flags (" + String.join(", ", flags.bits().keySet()) + ")";
            case Text _ -> "a string";
            case Data _ -> "data such as {\"f32\": [...]}";
            case Choice choice ->
                choice.values().size() == 1 ? '"' + choice.values().getFirst() + '"' : "a GPU" + choice.name();
            case Reference(Set<ObjectType> types) ->
                types.stream().map(ObjectType::words).collect(Collectors.joining(" or ", "the id of a ", ""));
            case Sequence _ -> "a list";
            case Mapping _, Dictionary _ -> "an object";
            case Union(List<ValueType> options) ->
                options.stream().map(ValueType::describe).collect(Collectors.joining(", or "));
            case OrNull(ValueType type) -> type.describe() + ", or null";
        };
    }
}
