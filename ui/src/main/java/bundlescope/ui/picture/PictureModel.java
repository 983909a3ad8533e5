package bundlescope.ui.picture;

import bundlescope.scene.SceneException;
import bundlescope.scene.run.Picture;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.Playback;
import bundlescope.ui.workspace.Workspace;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/// What the Picture pane shows: the canvas as it plays, unless a feature has put another picture in its place.
public final class PictureModel {
    private final ObjectProperty<@Nullable ShownPicture> substitute = new SimpleObjectProperty<>();
    private final ReadOnlyObjectWrapper<@Nullable ShownPicture> shown = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper staleReason = new ReadOnlyStringWrapper("");
    private final StringProperty holdReason = new SimpleStringProperty("");

    private PictureModel(Workspace workspace) {
        Playback playback = workspace.playback();
        Runnable choose = () -> {
            Picture canvas = playback.pictureProperty().get();
            ShownPicture other = substitute.get();
            if (other == null && !holdReason.get().isEmpty()) {
                return;
            }
            shown.set(other != null || canvas == null ? other : new ShownPicture(canvas, ""));
        };
        playback.pictureProperty().subscribe(choose);
        substitute.subscribe(choose);
        choose.run();
        workspace.document().openingsProperty().subscribe((_, _) -> {
            release();
            choose.run();
        });
        staleReason.bind(Bindings.createStringBinding(
                () -> {
                    Document.BrokenText broken =
                            workspace.document().brokenTextProperty().get();
                    SceneException failure = playback.failureProperty().get();
                    return broken != null
                            ? broken.reason()
                            : failure != null ? String.valueOf(failure.getMessage()) : holdReason.get();
                },
                holdReason,
                workspace.document().brokenTextProperty(),
                playback.failureProperty()));
    }

    public static PictureModel of(Workspace workspace) {
        return workspace.shared(PictureModel.class, PictureModel::new);
    }

    /// Set it to show another picture in the canvas's place, and to null to go back.
    public ObjectProperty<@Nullable ShownPicture> substituteProperty() {
        return substitute;
    }

    public ReadOnlyObjectProperty<@Nullable ShownPicture> shownProperty() {
        return shown.getReadOnlyProperty();
    }

    /// Keeps the picture as it is, marked as old for this reason, while the user types text that cannot draw one.
    public void hold(String reason) {
        holdReason.set(reason);
    }

    /// Lets the next picture through again.
    public void release() {
        holdReason.set("");
    }

    /// Why the picture is not that of the text as it stands; empty if it is.
    public ReadOnlyStringProperty staleReasonProperty() {
        return staleReason.getReadOnlyProperty();
    }
}
