package bundlescope.ui.form;

import bundlescope.scene.Step;
import bundlescope.scene.catalogue.ElementType;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Renaming;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/// The editors of values with any number of parts: lists, the blocks among their items, mappings and data.
final class ListEditors {
    /// A form makes real controls, so it shows only the start of a long list.
    private static final int MOST_ROWS = 16;

    private static final int MOST_IN_LINE = 4;

    private final Editors editors;

    ListEditors(Editors editors) {
        this.editors = editors;
    }

    FieldRow sequence(Value value, ValueType.Sequence sequence) {
        List<Step> items = Step.listOf(value.written(), value.at());
        if (sequence.item() instanceof ValueType.Numeric numeric
                && sequence.maxLength() <= MOST_IN_LINE
                && items.size() <= sequence.maxLength()
                && items.stream().noneMatch(Step.Block.class::isInstance)) {
            return vector(value, sequence, numeric, items);
        }
        return Editors.above(value, Editors.nested(items(value, sequence.item())))
                .ending(addButton(value, sequence.item()));
    }

    /// Bytes: a table for one typed list, and else a row for each part.
    FieldRow data(Value value) {
        if (value.written() instanceof JsonObject object && object.size() == 1) {
            if (object.value(0) instanceof JsonBytes bytes) {
                return DataTable.ofBytes(value, bytes);
            }
            if (ElementType.withKey(object.key(0)).isPresent() && object.value(0) instanceof JsonArray list) {
                Value numbers = value.part(value.at().child(object.key(0)), value.name(), ValueType.Numeric.DOUBLE);
                boolean blocks =
                        !list.holdsOnlyNumbers() && list.items().stream().anyMatch(JsonObject.class::isInstance);
                return Editors.beside(value, DataTable.typeBox(value, object.key(0)))
                        .below(blocks ? Editors.nested(items(numbers, numbers.type())) : new DataTable(numbers));
            }
        }
        return Editors.above(value, Editors.nested(items(value, value.type()))).ending(addButton(value, value.type()));
    }

    List<Node> entries(Value value, ValueType.Mapping mapping) {
        JsonObject written = value.written() instanceof JsonObject found ? found : JsonObject.EMPTY;
        var rows = new ArrayList<Node>();
        for (String key : written.keys().stream().limit(MOST_ROWS).toList()) {
            Value entry = value.part(value.at().child(key), key, mapping.value());
            var name =
                    Widgets.describe(Inputs.name(key, to -> renameKey(value, written, key, to)), "The name of " + key);
            name.setId(entry.id("key"));
            Node control =
                    mapping.value() instanceof ValueType.Scalar scalar ? new ExpressionField(entry, scalar) : null;
            rows.add(new FieldRow(name, control, "").ending(removeButton(entry)));
        }
        addRest(rows, written.size());
        rows.add(Inputs.link(
                value.id("add"),
                "Add an entry",
                "Adds an entry to " + value.name(),
                () -> value.reshape(written.with(
                        Renaming.fresh("name", written::has),
                        value.form().defaults().valueOf(mapping.value())))));
        return rows;
    }

    /// Fields side by side.
    static HBox inLine(List<Value> parts, ValueType.Scalar type) {
        var line = Widgets.styled(new HBox(), "field-vector");
        for (Value part : parts) {
            var field = new ExpressionField(part, type);
            HBox.setHgrow(field, Priority.ALWAYS);
            line.getChildren().add(field);
        }
        return line;
    }

    static Button removeButton(Value part) {
        return Inputs.button(part.id("remove"), Feather.MINUS, "Remove " + part.name(), () -> part.reshape(null));
    }

    private static FieldRow vector(Value value, ValueType.Sequence sequence, ValueType.Numeric type, List<Step> items) {
        List<Value> parts = IntStream.range(0, items.size())
                .mapToObj(i -> value.part(value.at().child(i), value.name() + " " + i, type))
                .toList();
        FieldRow row = Editors.above(value, inLine(parts, type));
        if (parts.size() > sequence.minLength()) {
            row.ending(removeButton(parts.getLast()));
        }
        return parts.size() < sequence.maxLength() ? row.ending(addButton(value, type)) : row;
    }

    private List<Node> items(Value list, ValueType type) {
        List<Step> items = Step.listOf(list.written(), list.at());
        var rows = new ArrayList<Node>();
        for (Step item : items.subList(0, Math.min(items.size(), MOST_ROWS))) {
            Value part = list.part(item.at(), item.at().key(), type);
            FieldRow row = item instanceof Step.Block block ? block(part, block) : editors.bareRow(part);
            rows.add(row.ending(removeButton(part)));
        }
        addRest(rows, items.size());
        return rows;
    }

    private FieldRow block(Value part, Step.Block block) {
        var rows = new ArrayList<>(BlockFields.head(part, block));
        for (String key : block instanceof Step.Branch ? List.of("do", "else") : List.of("do")) {
            Value list = part.part(block.at().child(key), key, part.type());
            rows.add(Editors.above(list, Editors.nested(items(list, part.type())))
                    .ending(addButton(list, part.type())));
        }
        return Editors.above(part, Editors.nested(rows));
    }

    private static void addRest(List<Node> rows, int count) {
        if (count > MOST_ROWS) {
            rows.add(Widgets.wrapped("And " + (count - MOST_ROWS) + " more, which the JSON tab shows.", "field-help"));
        }
    }

    /// Adds the default of the type, with the next binding or location; for a count or an offset, the last again.
    private static Button addButton(Value list, ValueType type) {
        return Inputs.button(list.id("add"), Feather.PLUS, "Add an item to " + list.name(), () -> {
            JsonArray items = list.written() instanceof JsonArray found ? found : JsonArray.EMPTY;
            Json item = type instanceof ValueType.Numeric numeric && items.size() > 0 && numeric.isWhole()
                    ? items.items().getLast()
                    : list.form().defaults().valueOf(type);
            for (String counter : List.of("binding", "shaderLocation")) {
                if (item instanceof JsonObject object && object.has(counter)) {
                    item = object.with(counter, items.size());
                }
            }
            list.reshape(items.appended(item));
        });
    }

    private static void renameKey(Value mapping, JsonObject written, String from, String to) {
        mapping.form().reshape("Rename " + from, scene -> {
            if (to.isEmpty() || written.has(to)) {
                throw new EditDeclined("Each entry needs a name of its own.");
            }
            var entries = new LinkedHashMap<String, Json>();
            Pointer at = mapping.at();
            (scene.get(at) instanceof JsonObject now ? now : written)
                    .forEach((key, entry) -> entries.put(key.equals(from) ? to : key, entry));
            return scene.replace(at, JsonObject.of(entries));
        });
    }
}
