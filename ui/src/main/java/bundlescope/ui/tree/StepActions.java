package bundlescope.ui.tree;

import bundlescope.scene.Step;
import bundlescope.scene.Uses;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.edit.StepEdits;
import bundlescope.scene.edit.bundle.BundleInlining;
import bundlescope.scene.edit.bundle.BundleRecording;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.editing.Editing;
import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.palette.Palette;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import org.fxmisc.richtext.ClipboardActions;
import org.kordamp.ikonli.feather.Feather;

/// What the Edit menu, the tree's context menu and its buttons do with the selected steps.
final class StepActions {
    final Action insert;
    final Action delete;
    final Action toggle;
    final Action record;
    final Action inline;

    private final Shell shell;
    private final TreeModel model;
    private final Editing editing;
    private final List<List<Action>> groups;

    StepActions(Shell shell, TreeModel model, Runnable focusTree) {
        this.shell = shell;
        this.model = model;
        editing = model.editing();
        var clip = new StepClipboard(model);
        insert = new Action(
                        "Insert step…",
                        () -> Palette.open(
                                shell,
                                model.places().toInsert(editing.outline().scene(), editing.selected()),
                                focusTree))
                .icon(Feather.PLUS)
                .shortcut("Shortcut+K")
                .disabledWhen(shell.startPageShowingProperty());
        delete = edit("Delete", StepEdits::delete).icon(Feather.TRASH_2).shortcut("Delete");
        toggle = edit("Switch off or on", StepEdits::toggle)
                .icon(Feather.EYE_OFF)
                .shortcut("Shortcut+Slash");
        record = edit("Record as bundle", BundleRecording::record)
                .icon(Feather.PACKAGE)
                .shortcut("Shortcut+B");
        inline = edit("Inline bundle", (outline, steps) -> BundleInlining.inline(outline, steps.getFirst()))
                .icon(Feather.MAXIMIZE_2)
                .shortcut("Shortcut+Shift+B");
        groups = List.of(
                List.of(insert),
                List.of(
                        clipboard("Cut", "X", ClipboardActions::cut, TextInputControl::cut, clip::cut),
                        clipboard("Copy", "C", ClipboardActions::copy, TextInputControl::copy, clip::copy),
                        clipboard("Paste", "V", ClipboardActions::paste, TextInputControl::paste, clip::paste),
                        edit("Duplicate", StepEdits::duplicate).shortcut("Shortcut+D"),
                        delete),
                List.of(
                        toggle,
                        onSteps("Move up", () -> nudge(true)).shortcut("Alt+Up"),
                        onSteps("Move down", () -> nudge(false)).shortcut("Alt+Down"),
                        edit("Wrap in repeat", StepEdits::wrapInRepeat).shortcut("Shortcut+R"),
                        edit("Wrap in if", StepEdits::wrapInIf).shortcut("Shortcut+I"),
                        edit("Unwrap block", (outline, steps) -> StepEdits.unwrap(outline, steps.getFirst()))
                                .shortcut("Shortcut+Shift+U")
                                .disabledWhen(lacks(Step.Block.class::isInstance))),
                List.of(record, inline),
                List.of(
                        onSteps("Rename id…", () -> RenameSheet.open(shell, editing))
                                .shortcut("F2")
                                .disabledWhen(lacks(Step.Call.class::isInstance)),
                        onSteps("Go to definition", this::goToDefinition)
                                .shortcut("F12")
                                .disabledWhen(lacks(Step.Call.class::isInstance))));
    }

    /// The actions as a menu shows them, with a separator between groups.
    List<List<Action>> groups() {
        return groups;
    }

    private Action edit(String label, Editing.Change change) {
        return onSteps(
                label, () -> editing.apply(label, (outline, selected) -> change.apply(outline, stepsAmong(selected))));
    }

    private static List<Pointer> stepsAmong(List<Pointer> selected) {
        List<Pointer> steps = selected.stream().filter(Step::isStep).toList();
        return steps.isEmpty() ? List.of(Pointer.ROOT) : steps;
    }

    private Action onSteps(String text, Runnable handler) {
        return new Action(text, handler)
                .disabledWhen(editing.selectedProperty()
                        .map(selected -> selected.stream().noneMatch(Step::isStep)));
    }

    private ObservableValue<Boolean> lacks(Predicate<Step> kind) {
        return Bindings.createBooleanBinding(
                () -> leadStep().filter(kind).isEmpty(), editing.selectedProperty(), editing.outlineProperty());
    }

    private Optional<Step> leadStep() {
        return editing.workspace()
                .selection()
                .pointer()
                .flatMap(editing.outline().scene()::step);
    }

    /// An action that works on the text that has the focus, and on the steps where none has.
    private Action clipboard(
            String text,
            String key,
            Consumer<ClipboardActions<?, ?, ?>> onCode,
            Consumer<TextInputControl> onText,
            Runnable onSteps) {
        return new Action(text, () -> {
                    Node focused = shell.stage().getScene().getFocusOwner();
                    switch (focused) {
                        case ClipboardActions<?, ?, ?> code -> onCode.accept(code);
                        case TextInputControl field -> onText.accept(field);
                        case null, default -> onSteps.run();
                    }
                })
                .shortcut("Shortcut+" + key)
                .disabledWhen(shell.startPageShowingProperty());
    }

    /// The place is found when the edit has its turn, as the rows of a large scene may be behind the keys.
    private void nudge(boolean up) {
        RowPlaces places = model.places();
        editing.apply("Move", (outline, selected) -> {
            List<Pointer> steps = stepsAmong(selected);
            return places.in(outline)
                    .beside(steps, up)
                    .map(place -> StepEdits.move(outline, steps, place))
                    .orElseGet(() -> new Edit(outline.scene(), List.of()));
        });
    }

    /// Selects the step that makes the first object that the selected call uses; for a bundle, its recording.
    private void goToDefinition() {
        leadStep().stream()
                .flatMap(step -> {
                    List<Uses.IdUse> ids = Uses.of(step).ids();
                    return ids.stream().skip(ids.size() > 1 ? 1 : 0);
                })
                .flatMap(use -> editing.outline().resolve(use.id().toString(), use.at()).stream())
                .map(made ->
                        made.receiver().filter(maker -> maker.isPassOrBundle()).orElse(made))
                .map(Definition::at)
                .findFirst()
                .ifPresent(editing.workspace().selection()::select);
    }
}
