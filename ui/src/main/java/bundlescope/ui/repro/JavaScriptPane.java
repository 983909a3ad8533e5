package bundlescope.ui.repro;

import bundlescope.ui.code.CodeEditor;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.IconButton;
import bundlescope.ui.widgets.Widgets;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/// Shows the selected step as it stands in the exported page.
final class JavaScriptPane extends StackPane {
    private static final String ID = "javascript";

    private JavaScriptPane(JavaScriptModel model) {
        var editor = new CodeEditor("The selected step as JavaScript", new JavaScriptSyntax());
        editor.setEditable(false);
        model.codeProperty().subscribe(editor::show);
        var copy = new IconButton(
                Feather.COPY,
                "Copy this JavaScript",
                () -> Widgets.copyToClipboard(model.codeProperty().get()));
        setAlignment(copy, Pos.TOP_RIGHT);
        setMargin(copy, new Insets(4, 16, 0, 0));
        var empty = new EmptyState(
                Feather.CODE,
                "No step is selected",
                "Select a step or a block to see the WebGPU JavaScript that it stands for.");
        getChildren()
                .addAll(
                        Widgets.showWhen(
                                new StackPane(editor, copy),
                                model.codeProperty().isNotEmpty()),
                        Widgets.showWhen(empty, model.codeProperty().isEmpty()));
    }

    static DockedPane install(Shell shell) {
        DockedPane pane = shell.addPane(
                Side.BOTTOM,
                ID,
                "JavaScript",
                () -> new JavaScriptPane(new JavaScriptModel(
                        shell.workspace(), shell.pane(ID).orElseThrow().showingProperty())));
        pane.setHelp("The selected step as the JavaScript that a page would run");
        return pane;
    }
}
