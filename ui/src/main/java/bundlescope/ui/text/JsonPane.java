package bundlescope.ui.text;

import bundlescope.ui.code.CodeEditor;
import bundlescope.ui.code.JsonSyntax;
import bundlescope.ui.code.TextMark;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;

/// The JSON tab: the whole scene as text.
public final class JsonPane implements JsonModel.View {
    private final CodeEditor editor = new CodeEditor("The scene as JSON", new JsonSyntax());

    private JsonPane(Shell shell, BooleanProperty showing) {
        var model = new JsonModel(shell.workspace(), showing, this);
        editor.setId("json-editor");
        editor.setOnTyped(model::typed);
        // The caret moves before the editor reports the typing that moved it.
        editor.setOnCaretMoved(_ -> Platform.runLater(() -> model.caretMoved(editor.caret())));
        editor.focusWithinProperty().subscribe(shell.workspace().document()::endMerging);
    }

    public static void install(Shell shell) {
        var showing = new SimpleBooleanProperty();
        DockedPane pane = shell.addPane(Side.CENTER, "json", "JSON", () -> new JsonPane(shell, showing).content(shell));
        pane.setHelp("The scene as its file holds it. Large data shows as a placeholder.");
        showing.bind(pane.showingProperty());
        shell.workspace().document().brokenTextProperty().subscribe(broken -> {
            pane.setBadge(broken == null ? "" : "broken", Tone.DANGER);
            if (broken != null && !pane.isShowing()) {
                pane.show();
            }
        });
    }

    private Node content(Shell shell) {
        return new EditorFrame(shell, "json", editor, Widgets.label("Changes apply as you type", "muted", "small"));
    }

    @Override
    public void show(String text) {
        editor.show(text);
    }

    @Override
    public void setMarks(List<TextMark> marks) {
        editor.setMarks(marks);
    }

    @Override
    public void reveal(int offset) {
        editor.reveal(offset);
    }

    @Override
    public void accepted() {
        editor.accept();
    }
}
