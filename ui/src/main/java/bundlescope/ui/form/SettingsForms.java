package bundlescope.ui.form;

import bundlescope.scene.Scene;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.edit.Renaming;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.widgets.Widgets;
import bundlescope.webgpu.type.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.controlsfx.control.SearchableComboBox;

/// The forms of the scene as a whole, its canvas, its device and its params.
final class SettingsForms {
    private static final ValueType.Dictionary SCENE = Catalogue.dictionary("Scene");
    private static final Json NEW_PARAM =
            JsonObject.EMPTY.with("value", 1).with("min", 0).with("max", 10);

    private final FormModel model;
    private final Editors editors;
    private final Value scene;

    SettingsForms(FormModel model, Editors editors) {
        this.model = model;
        this.editors = editors;
        scene = new Value(model, Pointer.ROOT, new Field("scene", SCENE, true, null, ""));
    }

    Form of(String key) {
        return switch (key) {
            case "canvas" -> canvas(part(key));
            case "device" -> device(part(key));
            case "params" -> params(part(key));
            default ->
                new Form(
                        "Scene",
                        "What the scene is called, and how long it runs.",
                        Stream.of("title", "frames", "notes", "expect")
                                .map(name -> editors.row(part(name)))
                                .toList());
        };
    }

    private Form canvas(Value canvas) {
        List<Field> fields = Catalogue.dictionary("SceneCanvas").fields();
        Set<String> all = fields.stream().map(Field::name).collect(Collectors.toSet());
        return new Form("Canvas", canvas.field().help(), editors.members(canvas, fields, all, Set.of()));
    }

    private Form device(Value device) {
        ValueType.Dictionary type = Catalogue.dictionary("SceneDevice");
        Value limits = device.member(type.field("requiredLimits").orElseThrow());
        JsonObject written = limits.written() instanceof JsonObject found ? found : JsonObject.EMPTY;
        var rows = new ArrayList<Node>();
        for (String name : written.keys()) {
            Value limit = limits.part(limits.at().child(name), name, ValueType.Numeric.U64);
            rows.add(Editors.above(limit, new ExpressionField(limit, ValueType.Numeric.U64))
                    .ending(ListEditors.removeButton(limit)));
        }
        rows.add(limitAdder(limits, written));
        return new Form(
                "Device",
                device.field().help(),
                List.of(
                        editors.row(device.member(type.field("requiredFeatures").orElseThrow())),
                        Editors.above(limits, Editors.nested(rows))));
    }

    private static Node limitAdder(Value limits, JsonObject written) {
        List<Limit> free = Stream.of(Limit.values())
                .filter(limit -> !written.has(limit.idlName()))
                .toList();
        var box = Widgets.describe(new SearchableComboBox<String>(), "Raise a limit");
        box.setId(limits.id("add"));
        box.setPromptText("Raise a limit…");
        box.setMaxWidth(Double.MAX_VALUE);
        box.setPrefWidth(60);
        box.getItems().setAll(free.stream().map(Limit::idlName).toList());
        box.setOnHidden(_ -> free.stream()
                .filter(limit -> limit.idlName().equals(box.getValue()))
                .forEach(limit -> limits.reshape((limits.written() instanceof JsonObject now ? now : written)
                        .with(limit.idlName(), (double) limit.defaultValue()))));
        return box;
    }

    private Form params(Value params) {
        JsonObject written = model.scene().json().object("params");
        var rows = new ArrayList<Node>();
        written.keys().forEach(name -> rows.add(param(params.part(params.at().child(name), name, params.type()))));
        rows.add(Inputs.link(params.id("add"), "Add a param", "Adds a param, with a slider under the picture", () -> {
            Pointer at = params.at().child(Renaming.fresh("amount", written::has));
            model.reshape("Add param", before -> before.replace(at, NEW_PARAM));
        }));
        return new Form("Params", params.field().help(), rows);
    }

    private Node param(Value param) {
        String old = param.name();
        var name = Widgets.describe(
                Inputs.name(
                        old,
                        to -> model.reshape("Rename " + old, (Scene before) -> Renaming.renameParam(before, old, to))),
                "The name of " + old + ". Every expression that uses it follows.");
        name.setId(param.id("key"));
        List<Value> numbers = Catalogue.dictionary("Param").fields().stream()
                .map(param::member)
                .toList();
        var line = ListEditors.inLine(numbers, ValueType.Numeric.DOUBLE);
        for (int i = 0; i < numbers.size(); i++) {
            ((ExpressionField) line.getChildren().get(i))
                    .getChildren()
                    .add(1, Widgets.label(numbers.get(i).name(), "field-help"));
        }
        return new FieldRow(name, null, "")
                .ending(ListEditors.removeButton(param))
                .below(line);
    }

    private Value part(String key) {
        return scene.member(SCENE.field(key).orElseThrow());
    }
}
