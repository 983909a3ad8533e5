package bundlescope.ui.tree;

import static javafx.scene.input.KeyCode.*;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.WindowTest;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CommandsWindowTest extends WindowTest {
    private Scene first;

    @BeforeEach
    void openTriangle() {
        openSample("basics/triangle");
        first = sceneNow();
    }

    /// The calls from the render pass to its end.
    private String pass() {
        List<Step> frame = sceneNow().frame();
        return frame.subList(4, frame.size() - 3).stream()
                .map(step -> step instanceof Step.Call call ? call.method() : "block")
                .collect(Collectors.joining(" "));
    }

    /// A point on the row of a step, `down` of the way from its top.
    private Point2D row(String pointer, double down) {
        return get(() -> lookup("#command-tree .list-cell").<RowCell>queryAll().stream()
                .filter(cell -> cell.isVisible()
                        && !cell.isEmpty()
                        && cell.getItem().at().toString().equals(pointer))
                .map(cell -> cell.localToScreen(120, cell.getHeight() * down))
                .findFirst()
                .orElseThrow());
    }

    private void undoAll() {
        while (!get(() -> workspace.document().undoLabelProperty().get()).isEmpty()) {
            push(SHORTCUT, Z);
        }
        assertThat(sceneNow()).isSameAs(first);
    }

    @Test
    void theKeyboardFindsACommandSwitchesItOffAndUndoesThat() {
        push(SHORTCUT, F).write("executeB").push(ENTER);
        assertThat(selectedAt()).isEqualTo("/frame/4");
        push(SHORTCUT, SLASH);
        awaitPixel(128, 128, BLACK);
        push(SHORTCUT, Z);
        awaitPixel(128, 128, ORANGE);
        push(SHORTCUT, SHIFT, Z);
        assertThat(jsonAt("/frame/4/off")).isEqualTo("true");
        push(SHORTCUT, SLASH);
        assertThat(sceneNow()).isEqualTo(first);

        push(SHORTCUT, F).write("finish").push(ENTER);
        assertThat(selectedAt()).isEqualTo("/setup/5");
        push(ENTER).push(ENTER);
        assertThat(selectedAt()).isEqualTo("/frame/6");
        push(UP).push(UP).push(ENTER);
        assertThat(selectedAt()).isEqualTo("/frame/4");
        assertThat(get(() -> lookup("#step-form").query().isFocusWithin())).isTrue();
    }

    @Test
    void editsThatComeFasterThanALargeSceneFollowsAreAllMade() {
        var markers = IntStream.range(0, 4_000)
                .<Json>mapToObj(i -> Steps.call("encoder", "insertDebugMarker").with("markerLabel", "m" + i))
                .toList();
        open(first.replace(Scene.FRAME, first.json().array("frame").spliced(3, 3, markers)));
        selectAt("/frame/10");

        run(() -> Stream.of(
                        "Move down", "Move down", "Move down", "Copy", "Paste", "Move down", "Cut", "Paste", "Paste")
                .forEach(item -> fire(shell, item)));

        await(
                "the last paste",
                () -> workspace.document().scene().frame().size()
                        == first.frame().size() + 4_002);
        assertThat(IntStream.range(10, 19)
                        .mapToObj(index ->
                                jsonAt("/frame/" + index + "/markerLabel").replace("\"", "")))
                .containsExactly("m8", "m9", "m10", "m7", "m11", "m12", "m7", "m7", "m13");

        Scene pasted = sceneNow();
        run(() -> Stream.of("Delete", "Undo").forEach(item -> fire(shell, item)));

        await("the undo", () -> workspace.document().redoLabelProperty().get().equals("Delete"));
        assertThat(sceneNow()).isSameAs(pasted);
    }

    @Test
    void commandsAreDraggedFromABundleIntoThePass() {
        drag(get(() -> lookup("#commands-split > .dock-divider").query().localToScreen(100, 2)), MouseButton.PRIMARY)
                .dropBy(0, 180);
        clickOn(row("/setup/3", 0.5)).push(SHIFT, DOWN);
        drag(row("/setup/4", 0.5), MouseButton.PRIMARY)
                .moveTo(row("/frame/4", 0.8))
                .push(ESCAPE)
                .drop();
        assertThat(sceneNow()).isSameAs(first);

        clickOn(row("/setup/3", 0.5)).push(SHIFT, DOWN);
        drag(row("/setup/3", 0.5), MouseButton.PRIMARY).dropTo(row("/frame/4", 0.8));
        assertThat(pass()).isEqualTo("executeBundles setPipeline draw");
        assertThat(jsonAt("/frame/6/call")).isEqualTo("\"pass.draw\"");
        awaitSettled();
        awaitPixel(128, 128, ORANGE);

        drag(row("/frame/4", 0.5), MouseButton.PRIMARY).moveTo(row("/frame/6", 0.2));
        screenshots("dragging");
        assertThat(selectedAt()).isEqualTo("/frame/4");
        drop();
        assertThat(pass()).isEqualTo("setPipeline executeBundles draw");
        awaitText("cause");
        undoAll();
    }

    @Test
    void eachEditHasAShortcutAndIsUndone() {
        selectAt("/frame/4");
        push(SHORTCUT, DIGIT1).push(SHORTCUT, SHIFT, B);
        assertThat(pass()).isEqualTo("setPipeline draw");
        push(DOWN).push(SHORTCUT, D).push(SHORTCUT, R);
        assertThat(pass()).isEqualTo("setPipeline draw block");
        push(ALT, UP).push(SHORTCUT, X);
        assertThat(pass()).isEqualTo("setPipeline draw");
        push(SHORTCUT, V).push(SHORTCUT, SHIFT, U).push(SHORTCUT, I).push(DELETE);
        assertThat(pass()).isEqualTo("setPipeline draw");

        selectAt("/frame/3");
        push(SHORTCUT, B);
        assertThat(pass()).isEqualTo("executeBundles");
        push(F12).push(F2).write("b").push(ENTER);
        assertThat(jsonAt("/frame/4/bundles")).isEqualTo("[\"b\"]");
        awaitSettled();
        awaitPixel(128, 128, ORANGE);
        undoAll();
    }

    @Test
    void aNewStepGoesIntoAnOpenBlockAndAfterAFoldedOne() {
        selectAt("/frame/4");
        push(SHORTCUT, I).push(SHORTCUT, K).write("draw").push(ENTER);
        assertThat(selectedAt()).startsWith("/frame/4/do/");
        push(LEFT).push(LEFT).push(SHORTCUT, K).write("pass.draw").push(ENTER);
        assertThat(pass()).startsWith("block").endsWith("draw");
    }

    @Test
    void freezingThatWouldChangeThePictureIsDeclinedWithTheArgument() {
        selectAt("/frame/4");
        chooseMenuItem("Inline bundle");
        run(() -> workspace
                .document()
                .edit("Animate", scene -> scene.replace(Pointer.parse("/frame/5/vertexCount"), Json.of("frame"))));
        selectAt("/frame/3");
        chooseMenuItem("Record as bundle");
        awaitText("The vertexCount of draw uses frame");
        assertThat(pass()).isEqualTo("setPipeline draw");
        clickOn("Show the step");
        assertThat(selectedAt()).isEqualTo("/frame/5");
    }
}
