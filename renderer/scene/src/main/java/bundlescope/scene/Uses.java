package bundlescope.scene;

import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The ids and expressions that one step is written with, found by the catalogue's types.
/// For a block they are those of its count or test, not of the steps inside. Text that does not parse is left out.
///
/// @param ids the receiver (at the step's `call`) and the objects among the arguments; not the id that it assigns
/// @param expressions every string that stands for a number or boolean; the indices of ids are in [#ids]
public record Uses(List<IdUse> ids, List<ExpressionUse> expressions) {
    public record IdUse(Pointer at, Id id) {}

    /// An expression, and the type that it stands for.
    ///
    /// @param type a number, boolean or flags type
    /// @param bound the variables of the loops around it within the step's own lists
    public record ExpressionUse(Pointer at, Expression expression, ValueType type, Set<String> bound) {}

    public static Uses of(Step step) {
        Uses uses = new Uses(new ArrayList<>(), new ArrayList<>());
        if (step instanceof Step.Call call) {
            uses.addId(call.receiver(), call.at().child("call"));
            call.overload().ifPresent(overload -> uses.addFields(call.json(), overload.fields(), call.at(), Set.of()));
        } else if (step instanceof Step.Block block) {
            uses.addHead(block, Set.of());
        }
        return new Uses(List.copyOf(uses.ids), List.copyOf(uses.expressions));
    }

    /// The params, variables and outer loop variables that the step's arguments and receiver depend on.
    public Set<String> names() {
        Set<String> names = new LinkedHashSet<>();
        Set<String> bound = new HashSet<>();
        for (ExpressionUse use : expressions) {
            bound.addAll(use.bound());
            use.expression().names().stream()
                    .filter(name -> !use.bound().contains(name))
                    .filter(name -> !(use.type() instanceof ValueType.Flags flags
                            && flags.bits().containsKey(name)))
                    .forEach(names::add);
        }
        for (IdUse use : ids) {
            Expression index = use.id().index();
            if (index != null) {
                index.names().stream().filter(name -> !bound.contains(name)).forEach(names::add);
            }
        }
        return names;
    }

    private void addFields(JsonObject object, List<Field> fields, Pointer at, Set<String> bound) {
        for (Field field : fields) {
            Json value = object.get(field.name());
            if (value != null) {
                add(value, field.type(), at.child(field.name()), bound);
            }
        }
    }

    private void add(Json value, ValueType declared, Pointer at, Set<String> bound) {
        switch (declared.shapeFor(value)) {
            case ValueType.Reference _ when value instanceof JsonString(String text) -> addId(text, at);
            case ValueType.Scalar scalar when value instanceof JsonString -> addExpression(value, scalar, at, bound);
            case ValueType.Dictionary dictionary
            when value instanceof JsonObject object -> addFields(object, dictionary.fields(), at, bound);
            case ValueType.Mapping(ValueType member)
            when value instanceof JsonObject object ->
                object.forEach((key, item) -> add(item, member, at.child(key), bound));
            case ValueType.Sequence sequence -> addItems(value, sequence.item(), at, bound);
            case ValueType.Data data when value instanceof JsonArray -> addItems(value, data, at, bound);
            case ValueType.Data _
            when value instanceof JsonObject object ->
                object.forEach((key, items) -> addItems(items, ValueType.Numeric.DOUBLE, at.child(key), bound));
            case null, default -> {}
        }
    }

    private void addItems(@Nullable Json list, ValueType type, Pointer at, Set<String> bound) {
        if (list instanceof JsonArray array && array.holdsOnlyNumbers()) {
            return;
        }
        for (Step item : Step.listOf(list, at)) {
            if (item instanceof Step.Block block) {
                Set<String> inner = new HashSet<>(bound);
                if (block instanceof Step.Repeat repeat) {
                    inner.add(repeat.variable());
                }
                addHead(block, inner);
                addItems(block.json().get("do"), type, item.at().child("do"), inner);
                addItems(block.json().get("else"), type, item.at().child("else"), bound);
            } else {
                add(item.json(), type, item.at(), bound);
            }
        }
    }

    private void addHead(Step.Block block, Set<String> bound) {
        switch (block) {
            case Step.Repeat repeat ->
                addExpression(
                        repeat.count(), ValueType.Numeric.DOUBLE, block.at().child("repeat"), bound);
            case Step.Branch branch ->
                addExpression(branch.test(), ValueType.Bool.INSTANCE, block.at().child("if"), bound);
        }
    }

    private void addId(String text, Pointer at) {
        Id.tryParse(text).ifPresent(id -> ids.add(new IdUse(at, id)));
    }

    private void addExpression(Json value, ValueType type, Pointer at, Set<String> bound) {
        Expression.tryOf(value)
                .ifPresent(expression -> expressions.add(new ExpressionUse(at, expression, type, bound)));
    }
}
