package bundlescope.ui.picture;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.Scene;
import bundlescope.ui.WindowTest;
import bundlescope.ui.workspace.SelectedPixel;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.DeviceLostException;
import bundlescope.webgpu.backend.ForwardingBackend;
import bundlescope.webgpu.backend.ObservedAdapter;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.type.Mode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;

class PlaybackWindowTest extends WindowTest {

    /// Clears the canvas to a red that a param gives.
    private static final Scene TINTED = Scene.parse("""
            {"bundlescope": 1, "params": {"red": {"value": 51, "min": 0, "max": 255}}, "frame": [
              {"call": "context.getCurrentTexture", "id": "screen"},
              {"call": "device.createCommandEncoder", "id": "encoder"},
              {"call": "encoder.beginRenderPass", "id": "pass", "colorAttachments":
                [{"view": "screen", "clearValue": ["red / 255", "frame / 255", 0, 1], "loadOp": "clear", "storeOp": "store"}]},
              {"call": "pass.end"},
              {"call": "encoder.finish", "id": "commands"},
              {"call": "queue.submit", "commandBuffers": ["commands"]}]}
            """);

    private final AtomicBoolean loseDevice = new AtomicBoolean();

    @Override
    protected Adapter adapter() {
        return new ObservedAdapter(super.adapter(), backend -> new ForwardingBackend(backend) {
            @Override
            public void submit(List<Command> commands) {
                if (loseDevice.getAndSet(false)) {
                    throw new DeviceLostException("the GPU did not finish in time");
                }
                super.submit(commands);
            }
        });
    }

    private void awaitCenter(List<Integer> rgba) {
        awaitPixel(128, 128, rgba);
    }

    private Point2D onScreen(int x, int y) {
        PictureView view = lookup("#picture").query();
        return get(() -> view.localToScreen(view.locate(x, y)));
    }

    @Test
    void aSampleShowsItsPixelsInEveryModeAndAClickSelectsOne() {
        openSample("basics/triangle");
        for (String mode : List.of("direct", "replay", "native")) {
            clickOn(lookup("#modes").lookup(mode).<Node>query());
            awaitSettled();
            assertThat(get(workspace.playback()::mode).idlName()).isEqualTo(mode);
            assertThat(get(() -> workspace.playback().pictureProperty().get().rgba(128, 128)))
                    .isEqualTo(ORANGE);
        }
        PictureView view = lookup("#picture").query();
        Point2D middle = get(() -> view.locate(128, 128));
        assertThat(get(() -> view.snapshot(null, null)).getPixelReader().getArgb((int) middle.getX(), (int)
                        middle.getY()))
                .isEqualTo(0xFFFF6600);

        run(() -> IntStream.range(0, 4).forEach(_ -> view.zoomIn()));
        clickOn(onScreen(130, 126));

        assertThat(get(() -> workspace.selection().pixelProperty().get())).isEqualTo(new SelectedPixel(130, 126));
        awaitText("130, 126  rgba 255 102 0 255");
    }

    @Test
    void stepsGoBothWaysAndAnEditKeepsTheFrameUntilUndoTakesItBack() {
        open(TINTED);
        clickOn("#step").push(KeyCode.F6).push(KeyCode.F6).push(KeyCode.SHIFT, KeyCode.F6);
        awaitCenter(List.of(51, 2, 0, 255));

        run(() -> workspace.document().edit("Redden", scene -> scene.withParam("red", 200)));
        awaitCenter(List.of(200, 2, 0, 255));
        push(KeyCode.SHORTCUT, KeyCode.Z);
        awaitCenter(List.of(51, 2, 0, 255));
    }

    @Test
    void aSliderChangesTheRunAndNotTheDocument() {
        open(TINTED);
        doubleClickOn("#param-value-red").write("99").push(KeyCode.ENTER);
        awaitCenter(List.of(99, 0, 0, 255));
        clickOn("#param-red").push(KeyCode.END);
        awaitCenter(List.of(255, 0, 0, 255));

        assertThat(get(() -> workspace.document().dirty().get())).isFalse();
    }

    @Test
    void aSceneThatCannotBeReadLeavesTheLastPictureMarkedAsOld() {
        open(TINTED);
        awaitCenter(List.of(51, 0, 0, 255));

        run(() -> workspace
                .document()
                .edit("Drop the param", scene -> new Scene(scene.json().without("params"))));

        awaitText("Old picture");
        awaitCenter(List.of(51, 0, 0, 255));
    }

    @Test
    void aLostDeviceCostsOnlyTheRun() {
        open(TINTED);
        loseDevice.set(true);
        push(KeyCode.F6);
        awaitText("the GPU did not finish in time");

        clickOn("#play");

        await("frames on a new device", () -> workspace.playback().frame() > 3);
        assertThat(get(workspace.document()::scene)).isSameAs(TINTED);
    }

    @Test
    void theChartHasEveryModeAndTheFrameUnderTheMouse() {
        openSample("basics/live-uniform");
        showPane("cpu-time");
        awaitText("CPU in native, median");
        clickOn("#all-modes").clickOn("#play");
        await(
                "costs of each mode",
                () -> Stream.of(Mode.values())
                        .allMatch(mode -> workspace.playback().costs().of(mode).size() > 12));
        clickOn("#play");

        Region plot = lookup("#cost-plot").query();
        moveTo(get(() -> plot.localToScreen(plot.getWidth() - 8, 40)));

        awaitText("CPU in frame ");
    }

    @Test
    void thePictureIsSavedAsPng() throws IOException {
        openSample("basics/triangle");
        Path png = folder.resolve("picture.png");
        run(() -> shell.files().answerWith(png));

        chooseMenuItem("Save picture");

        awaitText("Saved the picture");
        assertThat(javax.imageio.ImageIO.read(png.toFile()).getRGB(128, 128)).isEqualTo(0xFFFF6600);
    }
}
