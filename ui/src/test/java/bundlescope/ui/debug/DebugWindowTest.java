package bundlescope.ui.debug;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.step.Overlay;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.WindowTest;
import bundlescope.ui.picture.PictureModel;
import bundlescope.ui.picture.PicturePane;
import bundlescope.ui.picture.PictureView;
import bundlescope.ui.workspace.SelectedStep;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class DebugWindowTest extends WindowTest {
    private Stop stop() {
        return Stepping.of(workspace).stopProperty().get();
    }

    @Test
    void aClickedPixelLeadsToTheDrawInsideTheBundle() {
        openSample("pixels/outcomes");
        PictureView view = get(() -> PicturePane.of(shell).view());
        clickOn(get(() -> view.localToScreen(view.locate(128, 128))));
        awaitText("stencil-failed");

        clickOn("culled");

        await("the draw to be selected", () -> workspace.selection().step() != null);
        SelectedStep step = get(() -> workspace.selection().step());
        assertThat(step.at()).hasToString("/setup/34");
        assertThat(step.execution().call()).hasToString("/frame/4");
        awaitText("This draw leaves no pixel. Its triangles face");
        showPane("state");
        awaitText("frozen");
        screenshots("pixel");
    }

    @Test
    void theKeyboardStepsFromDrawToDrawAndPlayingEndsIt() {
        openSample("basics/shelves");
        showPane("resources");
        type(KeyCode.F7);
        await("stepping", () -> stop() != null);
        push(KeyCode.SHIFT, KeyCode.F10);
        await("the last draw", () -> stop().place().address().turns().equals(List.of(2)));
        push(KeyCode.SHIFT, KeyCode.F10);
        await("the draw before", () -> stop().place().address().turns().equals(List.of(1)));
        awaitText("books[0].price");
        assertThat(get(() -> workspace.selection().step().loops())).containsExactly(1);
        screenshots("buffer");

        run(() -> workspace.playback().playingProperty().set(true));

        assertThat(get(() -> PictureModel.of(workspace).substituteProperty().get()))
                .isNull();
    }

    @Test
    void selectingAStepGoesToItAndAnEarlierFrameCanBeChosen() {
        openSample("basics/multisample-read-only-depth");
        showPane("resources");
        run(() -> workspace.playback().seek(5));
        awaitSettled();
        clickOn("#step-toggle");
        await("stepping", () -> stop() != null && stop().frame() == 5);

        run(() -> Stepping.of(workspace).frameProperty().set(1));
        run(() -> workspace.selection().select(Pointer.parse("/setup/23")));
        run(() -> Stepping.of(workspace).overlayProperty().set(Overlay.OVERDRAW));

        await(
                "that draw of frame 1",
                () -> stop().frame() == 1 && stop().place().address().at().equals(Pointer.parse("/setup/23")));
        awaitText("17 or more");
        run(() -> lookup("#resource-choice").queryComboBox().getSelectionModel().selectLast());
        awaitText("256×256 depth");
        screenshots("texture");
    }
}
