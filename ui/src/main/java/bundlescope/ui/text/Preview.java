package bundlescope.ui.text;

import bundlescope.ui.code.CodeEditor;
import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.picture.PictureModel;
import bundlescope.ui.picture.PictureView;
import bundlescope.ui.widgets.Badge;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// A small live picture in the corner of a text editor, whose tab covers the large one.
final class Preview {
    private static final double SIZE = 128;

    private final ToggleButton toggle = new ToggleButton(null, new FontIcon(Feather.IMAGE));
    private final StackPane frame;

    /// @param paneId the pane that it is in; it draws only while that shows
    Preview(Shell shell, String paneId) {
        PictureModel model = PictureModel.of(shell.workspace());
        DockedPane pane = shell.pane(paneId).orElseThrow();
        Widgets.describe(toggle, "Show the picture in the corner")
                .getStyleClass()
                .add("icon-button");
        toggle.setSelected(true);
        BooleanBinding wanted = toggle.selectedProperty().and(pane.showingProperty());

        var view = new PictureView();
        view.setFocusTraversable(false);
        view.pictureProperty()
                .bind(model.shownProperty()
                        .map(shown -> shown == null ? null : shown.picture())
                        .when(wanted));
        var old = Widgets.showWhen(
                new Badge("Old picture", Tone.WARNING),
                model.staleReasonProperty().isNotEmpty());
        StackPane.setAlignment(old, Pos.TOP_CENTER);

        frame = Widgets.styled(new StackPane(view, old), "preview");
        frame.setPrefSize(SIZE, SIZE);
        frame.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        frame.setMouseTransparent(true);
        frame.visibleProperty()
                .bind(toggle.selectedProperty().and(model.shownProperty().isNotNull()));
    }

    Node toggle() {
        return toggle;
    }

    /// The editor with the picture over the corner of its text.
    Node over(CodeEditor editor) {
        editor.setCorner(frame);
        return editor;
    }
}
