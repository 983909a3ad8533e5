package bundlescope.ui.picture;

import bundlescope.debugger.engine.DeviceStatus;
import bundlescope.ui.widgets.EmptyState;
import bundlescope.ui.workspace.Workspace;
import java.util.Objects;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/// Says why there is no picture, and how to get one.
final class PicturePlaceholder extends StackPane {
    private static final String HOW_TO_GET_A_DEVICE = "Scenes are still checked, and their errors shown. For a picture,"
            + " install your GPU's Vulkan driver, or the software one (on Debian and Ubuntu: sudo apt install"
            + " mesa-vulkan-drivers), and start again.";

    private final Workspace workspace;
    private final PictureModel model;
    private final EmptyState message = new EmptyState(Feather.IMAGE, "", "");

    PicturePlaceholder(Workspace workspace, PictureModel model) {
        this.workspace = workspace;
        this.model = model;
        getChildren().add(message);
        setMinSize(0, 0);
        visibleProperty().bind(model.shownProperty().isNull());
        workspace.deviceProperty().subscribe(this::explain);
        model.staleReasonProperty().subscribe(this::explain);
        workspace.playback().frameProperty().subscribe(this::explain);
        workspace.document().sceneProperty().subscribe(this::explain);
        workspace.playback().heldProperty().subscribe(this::explain);
        explain();
    }

    private void explain() {
        DeviceStatus device = workspace.deviceProperty().get();
        String trouble = model.staleReasonProperty().get();
        boolean started = workspace.playback().frame() >= 0;
        boolean hasFrame = !workspace.document().scene().frame().isEmpty();
        if (device == null) {
            message.setText("Opening the device…", "");
        } else if (workspace.playback().heldProperty().get()) {
            message.setText("The scene is not running", "You can read and edit it. Play runs it.");
        } else if (!trouble.isEmpty()) {
            message.setText("The scene does not run", trouble);
        } else if (!device.draws()) {
            message.setText(
                    "No Vulkan device",
                    HOW_TO_GET_A_DEVICE + "\n\n" + Objects.requireNonNullElse(device.trouble(), ""));
        } else if (hasFrame && !started) {
            message.setText("Starting…", "");
        } else {
            message.setText(
                    "Nothing is drawn yet", "A picture appears once the scene draws into context.getCurrentTexture().");
        }
    }
}
