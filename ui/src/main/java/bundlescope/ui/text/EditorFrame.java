package bundlescope.ui.text;

import bundlescope.ui.code.CodeEditor;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.IconButton;
import bundlescope.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// A text editor under its tools, with the picture in its corner. The switches are remembered for each pane.
final class EditorFrame extends BorderPane {
    private final Shell shell;
    private final String paneId;

    /// @param heading what stands at the left of the tools
    EditorFrame(Shell shell, String paneId, CodeEditor editor, Node heading) {
        this.shell = shell;
        this.paneId = paneId;
        ToggleButton wrap = toggle("wrap", Feather.CORNER_DOWN_LEFT, "Wrap long lines", false);
        ToggleButton picture = toggle("preview", Feather.IMAGE, "Show the picture in the corner", true);
        editor.wrapProperty().bind(wrap.selectedProperty());
        editor.setCorner(new Preview(shell, paneId, picture.selectedProperty()));
        setCenter(editor);
        setTop(Widgets.toolbar(
                heading,
                Widgets.spacer(),
                new IconButton(Feather.SEARCH, "Find (Ctrl+F)", editor::openFind),
                wrap,
                picture));
    }

    private ToggleButton toggle(String name, Ikon icon, String help, boolean atFirst) {
        var toggle = Widgets.styled(Widgets.describe(new ToggleButton(null, new FontIcon(icon)), help), "icon-button");
        toggle.setId(paneId + "-" + name);
        toggle.setSelected(atFirst);
        shell.workspace().settings().remember(paneId + "." + name, toggle.selectedProperty());
        return toggle;
    }
}
