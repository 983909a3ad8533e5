package bundlescope.scene.compile;

import bundlescope.scene.Spelling;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.machine.Instruction;
import bundlescope.scene.machine.Num;
import bundlescope.scene.machine.SceneRule;
import bundlescope.scene.machine.Value;
import bundlescope.scene.machine.Whole;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Compiles a JSON value of a catalogue type into the Java value that `webgpu` takes, converting as WebIDL does.
///
/// A value that WebIDL would refuse compiles to a node that throws its `TypeError`, since the run must report it at
/// that step and go on. Whatever holds no id and no variable is built once, here.
final class ValueCompiler {
    static final Value<@Nullable Object> NULL = new Value.Constant<>(null);

    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    private final Scope scope;
    private final BlockCompiler blocks;
    private final UnknownKeys unknownKeys;

    ValueCompiler(Scope scope, BlockCompiler blocks, UnknownKeys unknownKeys) {
        this.scope = scope;
        this.blocks = blocks;
        this.unknownKeys = unknownKeys;
    }

    static <T> Value<T> failing(SceneRule rule, Object... values) {
        return _ -> {
            throw rule.typeError(values);
        };
    }

    static <T> Value<T> mismatch(Json value, ValueType type, Pointer at) {
        return failing(SceneRule.WRONG_VALUE, new Messages.Argument(at), type.describe(), value.kind());
    }

    /// What stands for a required field that `object`, at `at`, leaves out.
    static <T> Value<T> missing(Field field, JsonObject object, Pointer at) {
        String hint = Spelling.nearest(field.name(), object.keys())
                .map(key -> "; did you mean it by " + Messages.quote(key) + "?")
                .orElse(".");
        return failing(SceneRule.MISSING_ARGUMENT, new Messages.Argument(at.child(field.name())), hint);
    }

    /// The field of the `object` at `at`: its value, its default, or null if it is optional and has none.
    Value<?> field(Field field, JsonObject object, Pointer at) {
        Json value = field.valueIn(object);
        if (value == null) {
            return field.required() ? missing(field, object, at) : NULL;
        }
        return value(value, field.type(), at.child(field.name()));
    }

    Value<?> value(Json value, ValueType declared, Pointer at) {
        if (value instanceof JsonNull && declared instanceof ValueType.OrNull) {
            return NULL;
        }
        return switch (declared.shapeFor(value)) {
            case ValueType.Scalar scalar -> scalar(value, scalar, at);
            case ValueType.Text _ -> text(value, at);
            case ValueType.Choice choice when value instanceof JsonString(String word) -> choice(word, choice, at);
            case ValueType.Reference _ -> object(value, declared, at);
            case ValueType.Sequence sequence
            when value instanceof JsonArray list -> sequence(list, sequence, declared, at);
            case ValueType.Mapping(ValueType member)
            when value instanceof JsonObject object -> mapping(object, member, at);
            case ValueType.Dictionary dictionary
            when value instanceof JsonObject object -> {
                unknownKeys.check(object, dictionary.fields(), List.of(), at);
                yield dictionary(object, dictionary, at);
            }
            case null, default -> mismatch(value, declared, at);
        };
    }

    Value<?> dictionary(JsonObject object, ValueType.Dictionary type, Pointer at) {
        List<Value<?>> members = new ArrayList<>();
        for (Field field : type.fields()) {
            members.add(field(field, object, at));
        }
        return combine(members, JavaTypes.builderOf(type));
    }

    /// An id where `declared` wants an object, or null where it allows that.
    Value<?> object(Json value, ValueType declared, Pointer at) {
        if (value instanceof JsonString(String text)
                && declared.shapeFor(value) instanceof ValueType.Reference reference) {
            return new ObjectArgument(scope.ref(text, at), reference, at);
        }
        return value instanceof JsonNull && declared instanceof ValueType.OrNull ? NULL : mismatch(value, declared, at);
    }

    /// A literal or an expression, not yet converted.
    Num number(Json value, ValueType.Scalar type, Pointer at) {
        if (value instanceof JsonNumber(double literal)) {
            return Num.constant(literal);
        }
        if (type.shapeFor(value) == null) {
            return numberOf(mismatch(value, type, at));
        }
        Map<String, Long> flags = type instanceof ValueType.Flags named ? named.bits() : Map.of();
        return scope.numbers().compile(scope.numbers().parse(value, at), flags, at);
    }

    static Num numberOf(Value<Double> value) {
        return Num.of(value::get);
    }

    static Whole whole(Num number, ValueType.Scalar type, Pointer at) {
        ValueType.Numeric numeric = type instanceof ValueType.Numeric given ? given : ValueType.Numeric.U32;
        Num settled = switch (numeric) {
            case CLAMPED_U16 -> NumberCompiler.unary(x -> x > 0 ? Math.rint(Math.min(x, numeric.max())) : 0, number);
            case WRAPPED_U32 ->
                NumberCompiler.unary(x -> (double) Integer.toUnsignedLong(Expression.toInt32(x)), number);
            default -> number;
        };
        return Whole.of(settled, numeric, new Messages.Argument(at));
    }

    /// A `float` or a `double`, which WebIDL wants finite.
    static Num finite(Num number, ValueType.Numeric type, Pointer at) {
        boolean single = type == ValueType.Numeric.FLOAT;
        if (number.isConstant() && isFinite(number.constantValue(), single)) {
            return number;
        }
        return Num.of(machine -> {
            double value = number.get(machine);
            if (!isFinite(value, single)) {
                throw SceneRule.NUMBER_NOT_FINITE.typeError(
                        new Messages.Argument(at), JsonNumber.format(value), single ? "32-bit float" : "number");
            }
            return value;
        });
    }

    private static boolean isFinite(double value, boolean single) {
        return single ? Float.isFinite((float) value) : Double.isFinite(value);
    }

    private Value<?> scalar(Json value, ValueType.Scalar type, Pointer at) {
        Num number = number(value, type, at);
        return switch (type) {
            case ValueType.Bool _ -> boxed(number, Expression::isTruthy);
            case ValueType.Numeric.FLOAT -> boxed(finite(number, ValueType.Numeric.FLOAT, at), x -> (float) x);
            case ValueType.Numeric.DOUBLE -> boxed(finite(number, ValueType.Numeric.DOUBLE, at), x -> x);
            default -> whole(number, type, at).boxed();
        };
    }

    private static Value<Object> boxed(Num number, DoubleFunction<Object> box) {
        return number.isConstant()
                ? new Value.Constant<>(box.apply(number.constantValue()))
                : machine -> box.apply(number.get(machine));
    }

    /// A number or a boolean becomes its text, and half of a surrogate pair U+FFFD, as for a `USVString`.
    private static Value<?> text(Json value, Pointer at) {
        String text = value instanceof JsonArray || value instanceof JsonString ? value.asText() : value.toString();
        if (text == null) {
            return failing(
                    SceneRule.WRONG_VALUE,
                    new Messages.Argument(at),
                    "a string or a list of lines",
                    "a list of other things");
        }
        return new Value.Constant<>(LONE_SURROGATE.matcher(text).replaceAll("\uFFFD"));
    }

    private static Value<?> choice(String word, ValueType.Choice type, Pointer at) {
        if (type.values().contains(word)) {
            return new Value.Constant<@Nullable Object>(JavaTypes.constantOf(type, word));
        }
        String hint = Messages.choices(word, type.values());
        return failing(
                SceneRule.UNKNOWN_ENUM_VALUE,
                Messages.quote(word),
                "GPU" + type.name(),
                new Messages.Argument(at),
                hint.endsWith("?") ? hint : hint + ".");
    }

    private Value<?> mapping(JsonObject object, ValueType type, Pointer at) {
        List<Value<?>> members = new ArrayList<>();
        object.forEach((key, member) -> members.add(value(member, type, at.child(key))));
        return combine(members, values -> {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            for (int i = 0; i < values.length; i++) {
                map.put(object.key(i), values[i]);
            }
            return Collections.unmodifiableMap(map);
        });
    }

    /// A list. Where `declared` also has a dictionary, as a colour does, the items are that dictionary's members.
    private Value<?> sequence(JsonArray list, ValueType.Sequence type, ValueType declared, Pointer at) {
        Function<@Nullable Object[], Object> finish =
                declared.shapes().getLast() instanceof ValueType.Dictionary dictionary
                        ? JavaTypes.builderFromItems(dictionary)
                        : Arrays::asList;
        List<Step> entries = Step.listOf(list, at);
        if (type.admitsLength(list.size()) && entries.stream().noneMatch(Step.Block.class::isInstance)) {
            return combine(
                    entries.stream()
                            .<Value<?>>map(entry -> value(entry.json(), type.item(), entry.at()))
                            .toList(),
                    finish);
        }
        Instruction items = blocks.items(entries, entry -> {
            Value<?> item = value(entry.json(), type.item(), entry.at());
            return item instanceof ObjectArgument object
                    ? machine -> machine.emit(object.get(machine))
                    : machine -> machine.emit(item.get(machine));
        });
        return machine -> {
            List<@Nullable Object> collected = machine.collect(items);
            if (!type.admitsLength(collected.size())) {
                throw SceneRule.LIST_LENGTH.typeError(
                        new Messages.Argument(at), collected.size(), type.describeLength());
            }
            return declared instanceof ValueType.Union ? finish.apply(collected.toArray()) : collected;
        };
    }

    /// The value that `build` makes of the parts. Only the parts that vary are evaluated each time.
    private static Value<?> combine(List<Value<?>> parts, Function<@Nullable Object[], Object> build) {
        @Nullable Object[] template = new Object[parts.size()];
        int[] varying = new int[parts.size()];
        int count = 0;
        for (int i = 0; i < template.length; i++) {
            if (parts.get(i) instanceof Value.Constant<?> constant) {
                template[i] = constant.value();
            } else {
                varying[count++] = i;
            }
        }
        if (count == 0) {
            return new Value.Constant<>(build.apply(template));
        }
        int[] places = Arrays.copyOf(varying, count);
        Value<?>[] sources = parts.toArray(Value<?>[]::new);
        return machine -> {
            @Nullable Object[] values = template.clone();
            for (int place : places) {
                values[place] = sources[place].get(machine);
            }
            return build.apply(values);
        };
    }
}
