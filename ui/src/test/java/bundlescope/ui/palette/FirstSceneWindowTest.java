package bundlescope.ui.palette;

import static javafx.scene.input.KeyCode.*;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.Scene;
import bundlescope.ui.WindowTest;
import java.nio.file.Path;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

/// A newcomer's way from an empty scene, with no JSON.
class FirstSceneWindowTest extends WindowTest {
    private int actions;

    /// One click, one shortcut, or one phrase with its Enter.
    private void act(Runnable action) {
        actions++;
        action.run();
    }

    @Test
    void theBundledTriangleTakesAtMostTwelveActionsWithSavingAndReopening() {
        Path file = folder.resolve("first.json");
        run(() -> shell.files().answerWith(file));

        act(() -> clickOn("#insert-step"));
        act(() -> write("bundle, ex").push(ENTER));
        act(() -> push(SHORTCUT, K));
        awaitText("Insert into bundle");
        act(() -> write("draw").push(ENTER));
        awaitPixel(128, 128, ORANGE);
        act(() -> push(SHORTCUT, S));
        await("the save", () -> !workspace.document().dirty().get());
        Scene built = sceneNow();
        act(() -> push(SHORTCUT, N));
        assertThat(sceneNow()).isSameAs(Scene.EMPTY);
        act(() -> push(SHORTCUT, O));

        awaitPixel(128, 128, ORANGE);
        assertThat(sceneNow()).isEqualTo(built);
        assertThat(built.activeCalls().map(call -> call.receiver() + "." + call.method()))
                .contains("recorder.draw", "pass.executeBundles")
                .doesNotContain("pass.draw");
        assertThat(actions).isLessThanOrEqualTo(12);
    }

    @Test
    void theFirstOfferIsAnimatedAndAPassOnlyCallShowsWhyItFailsThere() {
        push(SHORTCUT, K).push(ENTER);
        awaitPixel(128, 128, ORANGE);
        int[] early = get(() -> workspace.playback().pictureProperty().get().argb());
        run(() -> workspace.playback().seek(workspace.playback().frame() + 20));
        awaitSettled();
        assertThat(get(() -> workspace.playback().pictureProperty().get().argb()))
                .isNotEqualTo(early);

        push(SHORTCUT, K).write("viewp");
        awaitText("Not on a bundle encoder");
        push(ENTER);
        awaitText("has no method \"setViewport\"");
        assertThat(get(() -> lookup(".row-mark").queryAll().stream().anyMatch(Node::isVisible)))
                .isTrue();
    }
}
