package bundlescope.ui.text;

import bundlescope.ui.code.CodeEditor;
import bundlescope.ui.code.WgslSyntax;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/// The WGSL tab: the code of one of the scene's shader modules.
public final class ShaderPane {
    private ShaderPane() {}

    public static void install(Shell shell) {
        shell.addStylesheet(ShaderPane.class, "text.css");
        DockedPane pane = shell.addPane(Side.CENTER, "shader", "WGSL", () -> content(shell));
        pane.setHelp("The shader that the selected step makes or uses");
    }

    private static Node content(Shell shell) {
        var model = new ShaderModel(shell.workspace());
        var editor = new CodeEditor("The shader's WGSL", new WgslSyntax());
        editor.setId("shader-editor");
        editor.setLineComment("//");
        editor.setOnTyped(text -> {
            model.typed(text);
            editor.accept();
        });
        model.codeProperty().subscribe(code -> {
            if (!code.equals(editor.text())) {
                editor.show(code);
            }
        });
        model.marksProperty().subscribe(editor::setMarks);
        editor.focusWithinProperty().subscribe(shell.workspace().document()::endMerging);

        var body = new EditorFrame(shell, "shader", editor, moduleBox(model));
        var empty = new EmptyState(
                Feather.CODE, "No shader yet", "Press Ctrl+K and insert createShaderModule, or a ready-made triangle.");
        Widgets.showWhen(body, model.currentProperty().isNotNull());
        Widgets.showWhen(empty, model.currentProperty().isNull());
        return new StackPane(body, empty);
    }

    private static Node moduleBox(ShaderModel model) {
        var box = Widgets.describe(new ComboBox<ShaderModel.Module>(), "The shader module that is shown");
        box.setId("shader-module");
        box.getStyleClass().addAll("mono", "module-box");
        model.modulesProperty().subscribe(modules -> box.getItems().setAll(modules));
        Runnable showCurrent = () -> box.setValue(model.currentProperty().get());
        model.modulesProperty().subscribe(showCurrent);
        model.currentProperty().subscribe(_ -> showCurrent.run());
        box.setOnAction(_ -> {
            ShaderModel.Module chosen = box.getValue();
            if (box.isFocused()
                    && chosen != null
                    && !chosen.equals(model.currentProperty().get())) {
                model.choose(chosen);
            }
        });
        return box;
    }
}
