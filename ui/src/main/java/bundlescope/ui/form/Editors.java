package bundlescope.ui.form;

import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.edit.insert.FieldDefaults;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.JsonObject;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// Chooses the control for a value by its type in the catalogue and the shape in which it is written.
final class Editors {
    private static final int NOTE_ROWS = 6;

    private final Consumer<String> showPane;
    private final ListEditors lists = new ListEditors(this);

    /// @param showPane brings a pane forward by its id
    Editors(Consumer<String> showPane) {
        this.showPane = showPane;
    }

    /// The rows of an object's members. Optional ones that it leaves out wait behind a link, if they are not `always`.
    ///
    /// @param others keys of the object that the caller shows itself
    List<Node> members(Value object, List<Field> fields, Set<String> always, Set<String> others) {
        JsonObject written = object.written() instanceof JsonObject found ? found : JsonObject.EMPTY;
        var rows = new ArrayList<Node>();
        var absent = new ArrayList<Field>();
        for (Field field : fields) {
            if (field.required() || written.has(field.name()) || always.contains(field.name())) {
                rows.add(row(object.member(field)));
            } else {
                absent.add(field);
            }
        }
        Set<String> known = fields.stream().map(Field::name).collect(Collectors.toSet());
        written.keys().stream()
                .filter(key -> !known.contains(key) && !others.contains(key))
                .forEach(key -> rows.add(unknown(object.part(object.at().child(key), key, ValueType.Text.INSTANCE))));
        if (!absent.isEmpty()) {
            boolean unfolded = object.form().isUnfolded(object.at());
            rows.add(moreLink(object, absent, unfolded));
            if (unfolded) {
                absent.forEach(field -> rows.add(row(object.member(field))));
            }
        }
        return rows;
    }

    /// A member's row, with a button that leaves an optional one out again.
    Node row(Value value) {
        FieldRow row = bareRow(value);
        if (!value.field().required()) {
            Button reset = Inputs.button(
                    value.id("reset"), Feather.X, "Leave " + value.name() + " out", () -> value.reshape(null));
            value.form().onRefresh(() -> reset.setVisible(value.written() != null));
            row.ending(reset);
        }
        return row;
    }

    FieldRow bareRow(Value value) {
        Json written = value.written();
        ValueType shape = written == null ? null : value.type().shapeFor(written);
        ValueType first = value.type().shapes().getFirst();
        boolean structured = !(first instanceof ValueType.Scalar
                || first instanceof ValueType.Text
                || first instanceof ValueType.Choice
                || first instanceof ValueType.Reference);
        if (shape == null && structured) {
            return beside(value, addLink(value, first));
        }
        if (value.type().shapes().stream().anyMatch(ColorEditor::isColor) && ColorEditor.canEdit(value)) {
            return ColorEditor.row(value);
        }
        return switch (Objects.requireNonNullElse(shape, first)) {
            case ValueType.Numeric numeric -> beside(value, new ExpressionField(value, numeric));
            case ValueType.Bool _ -> beside(value, Pickers.truth(value));
            case ValueType.Flags flags -> above(value, Pickers.flags(value, flags));
            case ValueType.Text _ -> text(value);
            case ValueType.Choice choice
            when !(first instanceof ValueType.Reference) -> beside(value, Pickers.choice(value, choice));
            case ValueType.Choice _, ValueType.Reference _ ->
                withOtherShape(value, beside(value, Pickers.object(value)));
            case ValueType.Dictionary dictionary -> dictionary(value, dictionary);
            case ValueType.Sequence sequence -> lists.sequence(value, sequence);
            case ValueType.Mapping mapping -> above(value, nested(lists.entries(value, mapping)));
            case ValueType.Data _ -> lists.data(value);
            case ValueType.Union _, ValueType.OrNull _ -> throw new IllegalStateException("Not a shape: " + shape);
        };
    }

    static FieldRow beside(Value value, Node control) {
        return new FieldRow(value.name(), control, value.field().help());
    }

    static FieldRow above(Value value, Node parts) {
        return new FieldRow(value.name(), null, value.field().help()).below(parts);
    }

    static VBox nested(List<Node> rows) {
        return Widgets.styled(new VBox(rows.toArray(Node[]::new)), "nested");
    }

    private FieldRow dictionary(Value value, ValueType.Dictionary dictionary) {
        return above(value, nested(members(value, dictionary.fields(), Set.of(), Set.of())));
    }

    /// Where an object may also be written as a dictionary around it, as a buffer may be as a range, offers that.
    private static FieldRow withOtherShape(Value value, FieldRow row) {
        for (ValueType shape : value.type().shapes()) {
            if (shape instanceof ValueType.Dictionary range) {
                row.ending(Inputs.button(
                        value.id("range"),
                        Feather.SCISSORS,
                        "Bind a range of a buffer",
                        () -> value.reshape(value.form().defaults().valueOf(range))));
            }
        }
        return row;
    }

    private FieldRow text(Value value) {
        Json json = value.written();
        String written = json == null ? "" : Objects.requireNonNullElseGet(json.asText(), json::toString);
        if (value.name().equals("code")) {
            String title = "Edit the shader (" + written.lines().count() + " lines)";
            return beside(
                    value, Inputs.link(value.id(""), title, "Opens the WGSL editor", () -> showPane.accept("shader")));
        }
        boolean lines = value.name().equals("notes") || value.written() instanceof JsonArray || written.contains("\n");
        Consumer<String> store =
                text -> value.change(text.isEmpty() && !value.field().required() ? null : Json.lines(text));
        if (lines) {
            var area = Inputs.live(value.identify(new TextArea(written)), store);
            area.setPrefRowCount(NOTE_ROWS);
            area.setWrapText(true);
            return above(value, area);
        }
        var field = Inputs.live(value.identify(new TextField(written)), store);
        field.setPrefColumnCount(3);
        field.setPromptText(ExpressionField.textOf(value.field().defaultValue()));
        return beside(value, field);
    }

    private static Node addLink(Value value, ValueType shape) {
        Json written = value.written();
        String text = written == null
                ? "Add"
                : written == JsonNull.INSTANCE ? "null; fill in" : "Not " + shape.describe() + "; replace";
        return Inputs.link(value.id(""), text, "Gives " + value.name() + " a value", () -> {
            FieldDefaults defaults = value.form().defaults();
            value.reshape(ColorEditor.startOf(value)
                    .orElseGet(() -> shape instanceof ValueType.Sequence list && list.minLength() == 0
                            ? JsonArray.of(defaults.valueOf(list.item()))
                            : defaults.valueOf(shape)));
            if (value.written() instanceof JsonObject object && object.size() == 0) {
                value.form().setUnfolded(value.at(), true);
            }
        });
    }

    private static Node moreLink(Value object, List<Field> absent, boolean unfolded) {
        String names = absent.stream().map(Field::name).collect(Collectors.joining(", "));
        var link = Inputs.link(
                object.id("more"),
                unfolded ? "Fewer" : "More: " + names,
                "Optional: " + names,
                () -> object.form().setUnfolded(object.at(), !unfolded));
        link.setGraphic(new FontIcon(unfolded ? Feather.CHEVRON_UP : Feather.CHEVRON_DOWN));
        return link;
    }

    private static Node unknown(Value value) {
        var label = Widgets.label("unknown, and ignored", "field-help");
        label.setGraphic(Tone.WARNING.icon());
        label.setMaxWidth(Double.MAX_VALUE);
        return beside(value, label)
                .ending(Inputs.button(
                        value.id("reset"), Feather.X, "Remove " + value.name(), () -> value.reshape(null)));
    }
}
