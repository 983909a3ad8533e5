package bundlescope.ui.text;

import bundlescope.ui.frame.DockedPane;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.picture.PictureModel;
import bundlescope.ui.picture.PictureView;
import bundlescope.ui.widgets.Badge;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.layout.StackPane;

/// A small live picture in the corner of a text editor, whose tab covers the large one.
final class Preview extends StackPane {
    private static final double SIZE = 128;

    /// @param paneId the pane that it is in; it draws only while that shows
    Preview(Shell shell, String paneId, BooleanProperty wanted) {
        PictureModel model = PictureModel.of(shell.workspace());
        DockedPane pane = shell.pane(paneId).orElseThrow();
        var view = new PictureView();
        view.setFocusTraversable(false);
        view.pictureProperty()
                .bind(model.shownProperty()
                        .map(shown -> shown == null ? null : shown.picture())
                        .when(wanted.and(pane.showingProperty())));
        var old = Widgets.showWhen(
                new Badge("Old picture", Tone.WARNING),
                model.staleReasonProperty().isNotEmpty());
        StackPane.setAlignment(old, Pos.TOP_CENTER);
        getChildren().addAll(view, old);
        getStyleClass().add("preview");
        setPrefSize(SIZE, SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMouseTransparent(true);
        visibleProperty().bind(wanted.and(model.shownProperty().isNotNull()));
    }
}
