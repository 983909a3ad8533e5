package bundlescope.scene.edit;

import static bundlescope.scene.edit.Sketch.DRAW;
import static bundlescope.scene.edit.Sketch.EXECUTE;
import static bundlescope.scene.edit.Sketch.PIPELINE;
import static bundlescope.scene.edit.Sketch.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.scene.Scene;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import java.util.List;
import org.junit.jupiter.api.Test;

class StepEditsTest {
    private final Scene scene = Sketch.withPass(PIPELINE, DRAW, EXECUTE);
    private final Outline outline = Outline.of(scene);

    @Test
    void aCommandThatMovesIntoABundleIsCalledOnItsEncoder() {
        Edit edit = StepEdits.move(outline, at("/frame/4"), Pointer.parse("/setup/5"));
        assertThat(Sketch.calls(edit.scene().setup())).endsWith("r.draw r.draw r.finish");
        assertThat(Sketch.pass(edit.scene())).isEqualTo("pass.setPipeline pass.executeBundles");
        assertThat(edit.selection()).isEqualTo(at("/setup/5"));
    }

    @Test
    void movingDownAllowsForTheGapThatItLeaves() {
        Edit edit = StepEdits.move(outline, at("/frame/3"), Pointer.parse("/frame/6"));
        assertThat(Sketch.pass(edit.scene())).isEqualTo("pass.draw pass.executeBundles pass.setPipeline");
        assertThat(edit.selection()).isEqualTo(at("/frame/5"));
    }

    @Test
    void aBundleThatMovesIntoAPassKeepsItsOwnCommands() {
        Edit edit = StepEdits.move(outline, at("/setup/2"), Pointer.parse("/frame/3"));
        assertThat(Sketch.pass(edit.scene()))
                .startsWith("device.createRenderBundleEncoder r.setPipeline r.draw r.finish");
    }

    @Test
    void aBlockDoesNotMoveIntoItself() {
        Outline wrapped = Outline.of(StepEdits.wrapInIf(outline, at("/frame/4")).scene());
        assertThatThrownBy(() -> StepEdits.move(wrapped, at("/frame/4"), Pointer.parse("/frame/4/do/0")))
                .isInstanceOf(EditDeclined.class);
    }

    @Test
    void deletingAPassTakesItsCommandsAndSelectsWhatFollows() {
        Edit edit = StepEdits.delete(outline, at("/frame/2"));
        assertThat(Sketch.calls(edit.scene().frame()))
                .isEqualTo("context.getCurrentTexture device.createCommandEncoder e.finish");
        assertThat(edit.selection()).isEqualTo(at("/frame/2"));
    }

    @Test
    void switchingOffTwiceLeavesNoTrace() {
        Scene off = StepEdits.toggle(outline, at("/setup/2")).scene();
        assertThat(Sketch.calls(off.setup())).endsWith("(r.setPipeline) (r.draw) (r.finish)");
        assertThat(StepEdits.toggle(Outline.of(off), at("/setup/2")).scene()).isEqualTo(scene);
    }

    @Test
    void aDuplicateMakesObjectsOfItsOwn() {
        Scene twice = StepEdits.duplicate(outline, at("/setup/2")).scene();
        assertThat(Sketch.calls(twice.setup())).endsWith("r2.setPipeline r2.draw r2.finish");
        assertThat(twice.get(Pointer.parse("/setup/9/id"))).isEqualTo(Json.of("b2"));
        assertThat(twice.get(Pointer.parse("/setup/7/pipeline"))).isEqualTo(Json.of("p"));
    }

    @Test
    void cutAndPasteGivesTheSameScene() {
        String text = Clip.textOf(StepEdits.stepsOf(outline, at("/setup/2")));
        Outline rest = Outline.of(StepEdits.delete(outline, at("/setup/2")).scene());
        assertThat(text.lines()).hasSize(6);
        assertThat(StepEdits.paste(rest, Clip.stepsIn(text), Pointer.parse("/setup/2"), false)
                        .scene())
                .isEqualTo(scene);
    }

    @Test
    void linesCopiedFromAFileCanBePastedButOtherTextCannot() {
        assertThat(Clip.stepsIn(" {\"call\": \"a.b\"},\n {\"call\": \"a.c\"},\n"))
                .hasSize(2);
        for (String text : List.of("", "hello", "[1]", "{\"bundlescope\": 1}")) {
            assertThatThrownBy(() -> Clip.stepsIn(text)).isInstanceOf(EditDeclined.class);
        }
    }

    @Test
    void aNewLoopHidesNoVariableAndUnwrapsAgain() {
        Scene once = StepEdits.wrapInRepeat(outline, at("/frame/3", "/frame/4")).scene();
        Scene twice = StepEdits.wrapInRepeat(Outline.of(once), at("/frame/3")).scene();
        assertThat(Sketch.pass(twice)).startsWith("repeat{repeat{pass.setPipeline pass.draw}}");
        assertThat(twice.get(Pointer.parse("/frame/3/as"))).isEqualTo(Json.of("j"));
        assertThat(StepEdits.unwrap(Outline.of(once), Pointer.parse("/frame/3")).scene())
                .isEqualTo(scene);
    }

    @Test
    void stepsWithAGapBetweenThemAreNotWrapped() {
        assertThatThrownBy(() -> StepEdits.wrapInIf(outline, at("/frame/3", "/frame/5")))
                .hasMessageContaining("follow one another");
    }

    @Test
    void aSceneThatIsReadAgainSharesWhatDidNotChange() {
        Scene edited = Scene.parse(scene.text().replace("n * 3", "6"));
        Scene shared = Sharing.share(scene, edited);
        assertThat(shared).isEqualTo(edited);
        assertThat(shared.get(Scene.FRAME)).isSameAs(scene.get(Scene.FRAME));
        assertThat(shared.get(Pointer.parse("/setup/5"))).isSameAs(scene.get(Pointer.parse("/setup/5")));
    }
}
