package bundlescope.scene;

import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.Overload;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/// Works out what a call's text comes to for given values of its names, without running it.
public final class Evaluation {
    private final Map<String, Double> names;
    private long turns;

    private Evaluation(Map<String, Double> names) {
        this.names = new HashMap<>(names);
    }

    /// The call with a literal for each expression, a number for each id's index, and the blocks in its lists unrolled.
    /// Whole numbers are cut, and what does not parse or uses another name stays as it is.
    ///
    /// @throws SceneException if its lists are past the limit
    public static JsonObject of(Step.Call call, Map<String, Double> names) {
        Evaluation evaluation = new Evaluation(names);
        List<Field> fields = call.overload().map(Overload::fields).orElse(List.of());
        JsonObject result = evaluation
                .members(call.json(), fields)
                .with("call", evaluation.id(call.receiver()) + "." + call.method());
        return call.id().map(id -> result.with("id", evaluation.id(id))).orElse(result);
    }

    private JsonObject members(JsonObject object, List<Field> fields) {
        JsonObject result = object;
        for (Field field : fields) {
            Json member = object.get(field.name());
            if (member != null) {
                result = result.with(field.name(), value(member, field.type()));
            }
        }
        return result;
    }

    private Json value(Json value, ValueType declared) {
        return switch (declared.shapeFor(value)) {
            case ValueType.Reference _ when value instanceof JsonString(String text) -> Json.of(id(text));
            case ValueType.Scalar scalar when value instanceof JsonString -> scalar(value, scalar);
            case ValueType.Dictionary dictionary
            when value instanceof JsonObject object -> members(object, dictionary.fields());
            case ValueType.Mapping(ValueType member)
            when value instanceof JsonObject object -> object.mapValues(item -> value(item, member));
            case ValueType.Sequence sequence -> list(value, sequence.item());
            case ValueType.Data _
            when value instanceof JsonObject object -> object.mapValues(items -> list(items, ValueType.Numeric.DOUBLE));
            case ValueType.Data data -> list(value, data);
            case null, default -> value;
        };
    }

    private Json scalar(Json text, ValueType.Scalar type) {
        OptionalDouble found = type instanceof ValueType.Flags flags ? flags.valueOf(text, names) : number(text);
        if (found.isEmpty()) {
            return text;
        }
        double value = found.getAsDouble();
        return switch (type) {
            case ValueType.Bool _ -> Json.of(Expression.isTruthy(value));
            case ValueType.Numeric.FLOAT, ValueType.Numeric.DOUBLE, ValueType.Numeric.CLAMPED_U16 -> Json.of(value);
            default -> Json.of(Double.isFinite(value) ? value - value % 1 : value);
        };
    }

    private OptionalDouble number(Json text) {
        return Expression.tryOf(text)
                .map(expression -> expression.valueWith(names))
                .orElse(OptionalDouble.empty());
    }

    private String id(String text) {
        Expression index = Id.tryParse(text).map(Id::index).orElse(null);
        if (index != null) {
            OptionalDouble value = index.valueWith(names);
            return value.isPresent() ? Id.nameIn(text) + "[" + (int) value.getAsDouble() + "]" : text;
        }
        return text;
    }

    private Json list(Json list, ValueType type) {
        if (!(list instanceof JsonArray array) || array.holdsOnlyNumbers()) {
            return list;
        }
        List<Json> items = new ArrayList<>();
        unroll(Step.listOf(list, Pointer.ROOT), type, items);
        return new JsonArray(items);
    }

    private void unroll(List<Step> items, ValueType type, List<Json> into) {
        for (Step item : items) {
            switch (item) {
                case Step.Block block when block.off() -> {}
                case Step.Branch branch -> {
                    boolean taken = Expression.isTruthy(number(branch.test()).orElse(0));
                    unroll(taken ? branch.body() : branch.otherwise(), type, into);
                }
                case Step.Repeat repeat -> repeat(repeat, type, into);
                default -> into.add(value(item.json(), type));
            }
        }
    }

    private void repeat(Step.Repeat repeat, ValueType type, List<Json> into) {
        int count = Math.max(0, (int) number(repeat.count()).orElse(0));
        turns += (long) count * Math.max(1, repeat.body().size());
        if (turns > SceneLimit.LIST_ITEMS.value()) {
            throw SceneLimit.LIST_ITEMS.passedAt(Pointer.ROOT);
        }
        Double outer = names.get(repeat.variable());
        for (int turn = 0; turn < count; turn++) {
            names.put(repeat.variable(), (double) turn);
            unroll(repeat.body(), type, into);
        }
        names.compute(repeat.variable(), (_, _) -> outer);
    }
}
