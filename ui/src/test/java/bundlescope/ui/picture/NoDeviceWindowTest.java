package bundlescope.ui.picture;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.Scene;
import bundlescope.ui.WindowTest;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.workspace.Mark;
import bundlescope.ui.workspace.Source;
import bundlescope.webgpu.backend.Adapter;
import java.util.List;
import org.junit.jupiter.api.Test;

class NoDeviceWindowTest extends WindowTest {
    @Override
    protected Adapter adapter() {
        throw new IllegalStateException("The Vulkan loader is not installed");
    }

    @Test
    void itStillValidatesAndSaysHowToGetAPicture() {
        openSample("errors/color-format");

        awaitText("mesa-vulkan-drivers");
        awaitText("The Vulkan loader is not installed");
        assertThat(get(() -> List.copyOf(workspace.marks().list())))
                .extracting(Mark::tone)
                .contains(Tone.DANGER);
    }

    @Test
    void aLongRunCanBeCancelled() {
        run(() -> workspace.document().open(Scene.parse("""
                {"bundlescope": 1, "setup": [{"repeat": 1000000, "do": [
                  {"call": "device.createShaderModule", "code": "const a = array<f32, 1000>(); const b = a;"}]}]}
                """), new Source.Untitled()));
        awaitText("Running the scene");

        clickOn("Cancel");

        awaitText("The run was cancelled");
        openSample("basics/triangle");
        assertThat(get(workspace.playback()::frame)).isZero();
    }
}
