package bundlescope.ui.debug;

import bundlescope.debugger.pixel.PixelHistory;
import bundlescope.debugger.resource.Surface;
import bundlescope.debugger.step.StepView;
import bundlescope.ui.workspace.SelectedPixel;
import bundlescope.ui.workspace.Workspace;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;

/// The history of the selected pixel, in the attachment and the frame that are shown.
final class PixelModel {
    /// A history with the name of its attachment.
    record Found(String name, PixelHistory history) {}

    private final Workspace workspace;
    private final Stepping stepping;
    private final ReadOnlyObjectWrapper<@Nullable Found> found = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper trouble = new ReadOnlyStringWrapper("");

    /// The pixel to select once its image is shown.
    private PixelHistory.@Nullable Source following;

    PixelModel(Workspace workspace) {
        this.workspace = workspace;
        stepping = Stepping.of(workspace);
        workspace.selection().pixelProperty().subscribe((_, pixel) -> {
            if (pixel != null) {
                workspace.playback().pause();
            }
            search();
        });
        workspace.playback().sceneProperty().subscribe(this::search);
        workspace.playback().frameProperty().subscribe((_, _) -> search());
        stepping.stopProperty().subscribe((_, stop) -> stopped(stop));
    }

    ReadOnlyObjectProperty<@Nullable Found> foundProperty() {
        return found.getReadOnlyProperty();
    }

    ReadOnlyStringProperty troubleProperty() {
        return trouble.getReadOnlyProperty();
    }

    void goTo(PixelHistory.Entry entry) {
        Found now = found.get();
        stepping.goTo(entry.event(), now == null ? null : now.name());
    }

    /// Shows the image that the pixel came from, and goes on there.
    void follow(PixelHistory.Source source) {
        following = source;
        stepping.goTo(source.event(), source.name());
    }

    private void stopped(@Nullable Stop stop) {
        PixelHistory.Source source = following;
        if (source != null && stop != null && stop.index() == source.event()) {
            following = null;
            workspace.selection().pixelProperty().set(new SelectedPixel(source.x(), source.y()));
        }
        Found now = found.get();
        Surface shown = surfaceOf(stop);
        if (now == null || shown == null || !shown.equals(now.history().surface())) {
            search();
        }
    }

    private static @Nullable Surface surfaceOf(@Nullable Stop stop) {
        StepView.Image image = stop == null ? null : stop.view().image();
        return image == null ? null : image.surface();
    }

    private void search() {
        SelectedPixel pixel = workspace.selection().pixelProperty().get();
        if (pixel == null || workspace.playback().playingProperty().get()) {
            show(null, "");
            return;
        }
        Stop stop = stepping.stopProperty().get();
        Surface stepped = surfaceOf(stop);
        DebugSession.of(workspace)
                .ask(
                        this,
                        stop == null ? workspace.playback().frame() : stop.frame(),
                        (frame, progress) -> {
                            Optional<Surface> surface = stop == null || stepped == null
                                    ? frame.run().canvasTexture().map(Surface::of)
                                    : Optional.of(stepped).filter(_ -> stop.isOf(frame));
                            return surface.filter(image -> image.contains(pixel.x(), pixel.y()))
                                    .map(image -> new Found(
                                            image.describe(frame.nameOf(image.texture())),
                                            PixelHistory.of(frame, image, pixel.x(), pixel.y(), progress)));
                        },
                        history -> show(
                                history.filter(_ -> pixel.equals(workspace
                                                .selection()
                                                .pixelProperty()
                                                .get()))
                                        .orElse(null),
                                ""),
                        reason -> show(null, reason));
    }

    private void show(@Nullable Found history, String reason) {
        found.set(history);
        trouble.set(reason);
    }
}
