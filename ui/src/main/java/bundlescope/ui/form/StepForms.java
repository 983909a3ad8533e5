package bundlescope.ui.form;

import bundlescope.scene.Id;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.Method;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.catalogue.Overload;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Renaming;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import bundlescope.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;

/// The forms of calls and blocks.
final class StepForms {
    private static final Field NOTE = optional("note", ValueType.Text.INSTANCE, "Free text, for the reader.");
    private static final Field EXPECT = optional(
            "expect",
            Catalogue.dictionary("StepExpectation"),
            "What this step must give, which makes the scene a test.");
    private static final Field ELSE = optional(
            "else", new ValueType.Sequence(ValueType.Text.INSTANCE, 0, 0), "Steps that run while the test is false.");

    private final FormModel model;
    private final Editors editors;
    private final Value step;

    StepForms(FormModel model, Editors editors) {
        this.model = model;
        this.editors = editors;
        step = new Value(model, model.subject(), optional("step", ValueType.Text.INSTANCE, ""));
    }

    Form of(Step subject) {
        return switch (subject) {
            case Step.Call call ->
                model.outline().methodOf(call).map(method -> call(call, method)).orElseGet(() -> unknown(call));
            case Step.Block block -> block(block);
            case Step.Other _ ->
                new Form(
                        "Not a step",
                        "A step has a call, a repeat or an if. Mend it in the JSON tab, or delete it.",
                        List.of());
        };
    }

    private Form call(Step.Call call, Method method) {
        Overload overload = method.overloadFor(call.json());
        var rows = new ArrayList<Node>();
        ObjectType made = method.result();
        if (made != null) {
            rows.add(idRow(call, made));
        }
        // A few arguments are all worth seeing; a descriptor shows what it sets.
        Set<String> always = overload.descriptor() != null
                ? Set.of()
                : overload.fields().stream().map(Field::name).collect(Collectors.toSet());
        List<Field> fields = Stream.concat(overload.fields().stream(), Stream.of(NOTE, EXPECT))
                .toList();
        rows.addAll(editors.members(step, fields, always, Set.copyOf(Step.RESERVED_KEYS)));
        method.overloads().stream()
                .filter(other -> !other.equals(overload))
                .forEach(other -> rows.add(overloadLink(overload, other)));
        if (!Id.PREDEFINED.containsKey(call.receiver()) || method.receivers().size() > 1) {
            rows.add(receiverRow(call));
        }
        return new Form(call.receiver() + "." + call.method(), method.help(), rows);
    }

    private Form unknown(Step.Call call) {
        List<String> names = Catalogue.methods().stream()
                .map(Method::name)
                .distinct()
                .sorted()
                .toList();
        var method = Pickers.idBox(
                call.method(), () -> names, name -> callValue().reshape(Json.of(call.receiver() + "." + name)));
        return new Form(
                call.receiver() + "." + call.method(),
                "WebGPU has no method of this name.",
                List.of(new FieldRow("method", callValue().identify(method), "The method that was meant.")));
    }

    private Form block(Step.Block block) {
        var rows = new ArrayList<>(BlockFields.head(step, block));
        if (block instanceof Step.Branch branch && branch.otherwise().isEmpty()) {
            Value otherwise = step.member(ELSE);
            boolean has = branch.json().has("else");
            rows.add(Editors.beside(
                    otherwise,
                    Inputs.link(
                            otherwise.id(""),
                            has ? "Remove" : "Add",
                            ELSE.help(),
                            () -> otherwise.reshape(
                                    has ? null : model.defaults().valueOf(ELSE)))));
        }
        rows.add(editors.row(step.member(NOTE)));
        return block instanceof Step.Repeat
                ? new Form("repeat", "Runs the steps inside it several times.", rows)
                : new Form("if", "Runs the steps inside it only while its test is true.", rows);
    }

    private Node idRow(Step.Call call, ObjectType made) {
        String help = "Names the " + made.words() + ", in every step.";
        Value id = step.member(new Field("id", ValueType.Text.INSTANCE, true, null, help));
        String old = call.id().orElse("");
        var field = id.identify(Inputs.name(old, to -> changeId(id, old, to)));
        field.setPrefColumnCount(3);
        return Editors.beside(id, field);
    }

    /// A free name renames the id everywhere. A name that is in use gives that id a new object at this step.
    private void changeId(Value id, String old, String to) {
        Outline outline = model.outline();
        String name = Id.nameIn(to);
        if (Id.tryParse(to).isEmpty() || Id.PREDEFINED.containsKey(name)) {
            model.reshape("Changing the id", _ -> {
                throw new EditDeclined(
                        "An id is a name of letters, digits and _, or name[expression], and is not built in.");
            });
        } else if (old.isEmpty() || outline.isTaken(name)) {
            id.reshape(Json.of(to));
        } else {
            model.editing()
                    .apply(
                            "Rename " + Id.nameIn(old),
                            (now, selected) -> new Edit(
                                    Renaming.renameId(now, Id.nameIn(old), name).replace(id.at(), Json.of(to)),
                                    selected));
        }
    }

    private Node receiverRow(Step.Call call) {
        Set<ObjectType> types = EnumSet.noneOf(ObjectType.class);
        Catalogue.methodsNamed(call.method()).forEach(method -> types.addAll(method.receivers()));
        Value value = callValue();
        var box = Pickers.idBox(
                call.receiver(),
                () -> Pickers.ids(model, types),
                id -> value.reshape(Json.of(id + "." + call.method())));
        return new FieldRow(
                "called on", Widgets.describe(value.identify(box), "The object that this is called on"), "");
    }

    private Node overloadLink(Overload current, Overload other) {
        List<String> added = other.fields().stream()
                .map(Field::name)
                .filter(name -> current.field(name).isEmpty())
                .toList();
        String names = other.fields().stream().map(Field::name).collect(Collectors.joining(", "));
        return Inputs.link(
                step.id("overload"),
                added.isEmpty() ? "Use the short form" : "Use the form with " + added.getFirst(),
                "The other overload: " + names,
                () -> step.reshape(converted(current, other)));
    }

    private JsonObject converted(Overload from, Overload to) {
        JsonObject json = step.written() instanceof JsonObject object ? object : JsonObject.EMPTY;
        for (Field field : from.fields()) {
            json = to.field(field.name()).isEmpty() ? json.without(field.name()) : json;
        }
        for (Field field : to.fields()) {
            if (field.required() && !json.has(field.name())) {
                Json start = field.type() instanceof ValueType.Data
                        ? Json.parse("{\"u32\": []}")
                        : model.defaults().valueOf(field);
                json = json.with(field.name(), start);
            }
        }
        return json;
    }

    private Value callValue() {
        return step.member(new Field("call", ValueType.Text.INSTANCE, true, null, ""));
    }

    private static Field optional(String name, ValueType type, String help) {
        return new Field(name, type, false, null, help);
    }
}
