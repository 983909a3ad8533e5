package bundlescope.ui.text;

import bundlescope.scene.run.Picture;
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
import org.jspecify.annotations.Nullable;

/// A small live picture in the corner of a text editor, whose tab covers the large one.
final class Preview extends StackPane {
    private static final double SIZE = 128;
    private static final double LEAST_TALLNESS = 0.4;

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
        view.pictureProperty().subscribe(this::hug);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMouseTransparent(true);
        visibleProperty().bind(wanted.and(model.shownProperty().isNotNull()));
    }

    /// Takes the picture's shape, so as to cover no more text than it must.
    private void hug(@Nullable Picture picture) {
        double tallness = picture == null ? 1 : (double) picture.height() / picture.width();
        double margins = 2 * PictureView.MARGIN;
        setPrefSize(SIZE, margins + (SIZE - margins) * Math.clamp(tallness, LEAST_TALLNESS, 1));
    }
}
