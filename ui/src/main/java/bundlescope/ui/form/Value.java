package bundlescope.ui.form;

import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.widgets.Widgets;
import javafx.scene.control.Control;
import org.jspecify.annotations.Nullable;

/// One value of a form: where it lies in the scene, and the field of the catalogue that describes it.
record Value(FormModel form, Pointer at, Field field) {
    /// The value as it is written, or null if it is left out.
    @Nullable
    Json written() {
        return form.scene().get(at);
    }

    /// The value that counts: as written, or else the default.
    @Nullable
    Json effective() {
        Json written = written();
        return written != null ? written : field.defaultValue();
    }

    String name() {
        return field.name();
    }

    ValueType type() {
        return field.type();
    }

    Value member(Field member) {
        return new Value(form, at.child(member.name()), member);
    }

    /// An item of this list, or an entry of this mapping.
    Value part(Pointer place, String name, ValueType type) {
        return new Value(form, place, new Field(name, type, true, null, ""));
    }

    /// Changes the value from its control. Null leaves it out.
    void change(@Nullable Json value) {
        form.changeValue(at, name(), value);
    }

    /// Changes the value to one that needs other controls. Null leaves it out.
    void reshape(@Nullable Json value) {
        form.reshape((value == null ? "Remove " : "Change ") + name(), scene -> FormModel.put(scene, at, value));
    }

    /// Gives the control of this value its id, its accessible name and its tooltip.
    <T extends Control> T identify(T control) {
        control.setId(id(""));
        control.setAccessibleText(name());
        String help = field.help().isEmpty() ? "" : field.help() + "\n";
        control.setTooltip(Widgets.tooltip(help + name() + ": " + type().describe()));
        return control;
    }

    /// An id for a control, by which the focus finds it again in the form's next version.
    String id(String role) {
        String path = at.rebase(form.subject(), Pointer.ROOT).toString();
        return "field" + path.replaceAll("\\W", "-") + (role.isEmpty() ? "" : "--" + role);
    }
}
