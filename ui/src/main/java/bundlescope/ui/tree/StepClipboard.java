package bundlescope.ui.tree;

import bundlescope.scene.Step;
import bundlescope.scene.edit.Clip;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.edit.StepEdits;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.editing.Editing;
import bundlescope.ui.widgets.Widgets;
import java.util.List;
import java.util.Objects;
import javafx.scene.input.Clipboard;

/// Cuts, copies and pastes steps. Each waits its turn among the edits, as a large scene may be behind the keys.
final class StepClipboard {
    private final TreeModel model;
    private final Editing editing;

    /// The text of steps that were cut and not yet pasted. They keep their ids, where a copy gets new ones.
    private String cutText = "";

    StepClipboard(TreeModel model) {
        this.model = model;
        editing = model.editing();
    }

    void copy() {
        take("Copy", false);
    }

    void cut() {
        take("Cut", true);
    }

    void paste() {
        editing.inTurn("Paste", () -> {
            String text =
                    Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
            boolean moved = text.equals(cutText);
            cutText = "";
            RowPlaces places = model.places();
            return (outline, selected) -> {
                Pointer place = places.in(outline).toInsert(outline.scene(), selected);
                Edit edit = StepEdits.paste(outline, Clip.stepsIn(text), place, !moved);
                return () -> editing.commit("Paste", outline.scene(), edit);
            };
        });
    }

    private void take(String label, boolean cut) {
        editing.inTurn(label, () -> (outline, selected) -> {
            List<Pointer> steps = selected.stream().filter(Step::isStep).toList();
            if (steps.isEmpty()) {
                return () -> {};
            }
            String text = Clip.textOf(StepEdits.stepsOf(outline, steps));
            Edit without = cut ? StepEdits.delete(outline, steps) : null;
            return () -> {
                Widgets.copyToClipboard(text);
                cutText = cut ? text : "";
                if (without != null) {
                    editing.commit(label, outline.scene(), without);
                }
            };
        });
    }
}
