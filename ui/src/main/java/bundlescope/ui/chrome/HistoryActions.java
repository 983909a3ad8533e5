package bundlescope.ui.chrome;

import bundlescope.ui.editing.Editing;
import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.MenuName;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.workspace.Document;
import java.util.List;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.feather.Feather;

/// Undo and Redo, which name the edit that they would take back or make again.
public final class HistoryActions {
    private HistoryActions() {}

    public static void install(Shell shell) {
        Document document = shell.workspace().document();
        var undo = action(shell, "Undo", document.undoLabelProperty(), document::undo)
                .icon(Feather.CORNER_UP_LEFT)
                .shortcut("Shortcut+Z");
        var redo = action(shell, "Redo", document.redoLabelProperty(), document::redo)
                .icon(Feather.CORNER_UP_RIGHT)
                .shortcut("Shortcut+Shift+Z");
        shell.addActions(MenuName.EDIT, undo, redo);
        shell.stage().getScene().getAccelerators().put(KeyCombination.valueOf("Shortcut+Y"), redo::run);
        shell.layout().leadingTools().addAll(List.of(undo.button(), redo.button()));
    }

    private static Action action(Shell shell, String verb, ReadOnlyStringProperty label, Runnable handler) {
        var action = new Action(verb, () -> Editing.of(shell.workspace()).afterEdits(verb, handler))
                .disabledWhen(label.isEmpty());
        action.textProperty().bind(label.map(edit -> edit.isEmpty() ? verb : verb + ": " + edit));
        return action;
    }
}
