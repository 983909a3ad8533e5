package bundlescope.ui.form;

import bundlescope.scene.Id;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonBoolean;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.JsonString;
import bundlescope.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.controlsfx.control.SearchableComboBox;
import org.controlsfx.control.SegmentedButton;

/// The editors of values that are chosen and not typed: enums, objects, booleans and flags.
final class Pickers {
    private static final String NULL = "null";
    private static final int LONG_LIST = 20;
    private static final int LETTERS_SIDE_BY_SIDE = 14;

    /// More ids than anyone scrolls through. Any other can still be typed.
    private static final int MOST_IDS = 200;

    private Pickers() {}

    static Node choice(Value value, ValueType.Choice choice) {
        var names = new ArrayList<>(choice.values());
        if (value.type() instanceof ValueType.OrNull) {
            names.add(NULL);
        }
        String written = ExpressionField.textOf(value.written());
        if (!written.isEmpty() && !names.contains(written)) {
            names.addFirst(written);
        }
        if (names.size() == 2 && String.join("", names).length() <= LETTERS_SIDE_BY_SIDE) {
            return either(value, names);
        }
        ComboBox<String> box = names.size() > LONG_LIST ? new SearchableComboBox<>() : new ComboBox<>();
        box.setItems(FXCollections.observableArrayList(names));
        box.setPromptText(ExpressionField.textOf(value.field().defaultValue()));
        box.setValue(written.isEmpty() ? null : written);
        box.valueProperty().addListener((_, _, name) -> {
            if (name != null) {
                value.change(jsonOf(name, value));
            }
        });
        return wide(value.identify(box));
    }

    /// Two short choices, both in sight. Pressing the one that is down leaves it so.
    private static Node either(Value value, List<String> names) {
        var buttons = Widgets.styled(new SegmentedButton(), "field-either");
        for (String name : names) {
            var button = Widgets.styled(value.identify(new ToggleButton(name)), "mono");
            button.setId(value.id(name.replaceAll("\\W", "_")));
            button.setAccessibleText(value.name() + " " + name);
            button.setOnAction(_ -> value.change(jsonOf(name, value)));
            buttons.getButtons().add(button);
            value.form().onRefresh(() -> button.setSelected(name.equals(ExpressionField.textOf(value.effective()))));
        }
        buttons.setFocusTraversable(false);
        return new HBox(buttons);
    }

    /// Offers the objects of the right types that exist at the step, with any other words that the value may be.
    static Node object(Value value) {
        Supplier<List<String>> offered = () -> {
            var names = new ArrayList<String>();
            for (ValueType shape : value.type().shapes()) {
                switch (shape) {
                    case ValueType.Reference reference -> names.addAll(ids(value.form(), reference.types()));
                    case ValueType.Choice choice -> names.addAll(choice.values());
                    default -> {}
                }
            }
            if (value.type() instanceof ValueType.OrNull) {
                names.add(NULL);
            }
            return names;
        };
        return value.identify(
                idBox(ExpressionField.textOf(value.written()), offered, id -> value.change(jsonOf(id, value))));
    }

    static List<String> ids(FormModel form, Set<ObjectType> types) {
        var ids = new ArrayList<String>();
        Id.PREDEFINED.forEach((id, type) -> {
            if (types.contains(type)) {
                ids.add(id);
            }
        });
        form.outline().visibleAt(form.subject(), types).stream()
                .limit(MOST_IDS)
                .map(Definition::id)
                .forEach(ids::add);
        return ids;
    }

    /// A list of ids that can also be typed into, as an id may have an index. What is no id is put back.
    static ComboBox<String> idBox(String id, Supplier<List<String>> offered, Consumer<String> chosen) {
        var box = new ComboBox<String>();
        box.setEditable(true);
        box.setValue(id);
        box.getEditor().setPrefColumnCount(3);
        Runnable fill = () -> {
            if (box.getItems().isEmpty()) {
                box.getItems().setAll(offered.get());
            }
        };
        box.setOnShowing(_ -> fill.run());
        box.focusedProperty().subscribe(fill);
        box.setPlaceholder(Widgets.label("No step before this makes one", "muted", "padded"));
        box.valueProperty().addListener((_, before, text) -> {
            if (text != null && Id.tryParse(text.strip()).isPresent()) {
                chosen.accept(text.strip());
            } else if (before != null && Id.tryParse(before).isPresent()) {
                Platform.runLater(() -> box.setValue(before));
            }
        });
        return wide(box);
    }

    static Node truth(Value value) {
        if (value.written() != null && !(value.written() instanceof JsonBoolean)) {
            return new ExpressionField(value, ValueType.Bool.INSTANCE);
        }
        var box = value.identify(new CheckBox());
        box.setSelected(JsonBoolean.TRUE.equals(value.effective()));
        box.setOnAction(_ -> value.change(Json.of(box.isSelected())));
        var formula = Inputs.link(
                value.id("expression"),
                "expression",
                "Write an expression in place of the box",
                () -> value.reshape(Json.of(Boolean.toString(box.isSelected()))));
        return Widgets.styled(new HBox(box, Widgets.spacer(), formula), "field-line");
    }

    /// A box for each flag, unless the value is an expression of more than flags.
    static Node flags(Value value, ValueType.Flags flags) {
        long all = flags.bits().values().stream().reduce(0L, (some, bit) -> some | bit);
        var bits = flags.valueOf(value.effective());
        if (value.written() != null && (bits.isEmpty() || (bits.getAsLong() & ~all) != 0)) {
            return new ExpressionField(value, flags);
        }
        var boxes = Widgets.styled(new FlowPane(), "flag-boxes");
        flags.bits().forEach((name, bit) -> {
            if (Long.bitCount(bit) == 1) {
                var box = value.identify(new CheckBox(name));
                box.setMnemonicParsing(false);
                box.setId(value.id(name));
                box.setAccessibleText(value.name() + " " + name);
                box.setSelected((bits.orElse(0) & bit) != 0);
                box.setOnAction(_ -> value.change(
                        flags.spell(flags.valueOf(value.effective()).orElse(0) ^ bit)));
                boxes.getChildren().add(box);
            }
        });
        return boxes;
    }

    private static Json jsonOf(String name, Value value) {
        return name.equals(NULL) && value.type() instanceof ValueType.OrNull ? JsonNull.INSTANCE : new JsonString(name);
    }

    private static ComboBox<String> wide(ComboBox<String> box) {
        box.getStyleClass().add("mono");
        box.setMinWidth(0);
        box.setPrefWidth(60);
        box.setMaxWidth(Double.MAX_VALUE);
        return box;
    }
}
