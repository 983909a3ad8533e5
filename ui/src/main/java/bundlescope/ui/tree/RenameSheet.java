package bundlescope.ui.tree;

import bundlescope.scene.Id;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.edit.Renaming;
import bundlescope.ui.editing.Editing;
import bundlescope.ui.frame.Choice;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.Widgets;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/// Asks for the new name of the id that the selected call makes, or else of its receiver.
final class RenameSheet {
    private RenameSheet() {}

    static void open(Shell shell, Editing editing) {
        var outline = editing.outline();
        if (!(shell.workspace()
                        .selection()
                        .pointer()
                        .flatMap(outline.scene()::step)
                        .orElse(null)
                instanceof Step.Call call)) {
            return;
        }
        // The row that begins a recording shows the bundle's name, so that is the one meant.
        Step.Call named = outline.definedAt(call.at())
                .filter(made -> made.type() == ObjectType.RENDER_BUNDLE_ENCODER)
                .flatMap(Definition::end)
                .orElse(call);
        String old = Id.nameIn(named.id().orElse(named.receiver()));
        var name = Widgets.describe(new TextField(old), "The new name");
        name.setId("rename");
        name.getStyleClass().add("mono");
        shell.showSheet(
                "Rename " + old,
                new VBox(8, name, Widgets.wrapped("Every step that makes or uses it follows.", "muted")),
                Choice.dismiss("Cancel"),
                new Choice("Rename", () -> {
                    String wanted = name.getText().strip();
                    editing.apply(
                            "Rename " + old,
                            (now, selected) -> new Edit(Renaming.renameId(now, old, wanted), selected));
                }));
        name.requestFocus();
        name.selectAll();
    }
}
