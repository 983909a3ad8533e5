package bundlescope.ui.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.Scene;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.WindowTest;
import bundlescope.ui.workspace.SelectedStep;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class BundleWindowTest extends WindowTest {
    /// A hundred bundles, each with a debug group, recorded again with another count in frame 1.
    private static final String RECORD = """
        {"repeat": 100, "do": [
          {"call": "device.createRenderBundleEncoder", "id": "r", "colorFormats": ["bgra8unorm"]},
          {"call": "r.setPipeline", "pipeline": "flat"},
          {"call": "r.pushDebugGroup", "groupLabel": "trees"},
          {"call": "r.setPipeline", "pipeline": "flat"},
          {"repeat": 3, "as": "k", "do": [{"call": "r.draw", "vertexCount": "k == 2 && frame == 1 ? 6 : 3"}]},
          {"call": "r.popDebugGroup"},
          {"call": "r.finish", "id": "chunk[i]"}]}""";

    private static final Scene CHUNKS = Scene.parse("""
        {"bundlescope": 1, "frames": 16, "canvas": {"width": 32, "height": 32}, "setup": [
          {"call": "device.createShaderModule", "id": "code", "code": [
            "@vertex fn v() -> @builtin(position) vec4f { return vec4f(); }",
            "@fragment fn f() -> @location(0) vec4f { return vec4f(); }"]},
          {"call": "device.createRenderPipeline", "id": "flat", "layout": "auto", "vertex": {"module": "code"},
           "fragment": {"module": "code", "targets": [{"format": "bgra8unorm"}]}},
          %1$s],
         "frame": [
          {"if": "frame == 1", "do": [%1$s]},
          {"call": "context.getCurrentTexture", "id": "screen"},
          {"call": "device.createCommandEncoder", "id": "encoder"},
          {"call": "encoder.beginRenderPass", "id": "pass",
           "colorAttachments": [{"view": "screen", "loadOp": "clear", "storeOp": "store"}]},
          {"call": "pass.setScissorRect", "x": 0, "y": 0, "width": "frame + 1", "height": 1},
          {"call": "pass.executeBundles", "bundles": [{"repeat": 100, "do": ["chunk[i]"]}]},
          {"call": "pass.end"},
          {"call": "encoder.finish", "id": "commands"},
          {"call": "queue.submit", "commandBuffers": ["commands"]}]}""".formatted(RECORD));

    @Test
    void findsABundleUnfoldsItsGroupStepsToADrawAndComparesItsSelves() {
        open(CHUNKS);
        showPane("bundle");
        awaitText("100 bundles");
        screenshots("bundle-list");
        clickOn("#bundle-filter").write("[42");
        clickOn("chunk[42]");
        awaitText("1 redundant state change");
        assertThat(get(() -> workspace.selection().step()))
                .isEqualTo(new SelectedStep(Pointer.parse("/setup/2/do/6"), -1, List.of(42), null));
        awaitText("it runs from a secondary command buffer");
        screenshots("bundle-overview");

        clickView("Commands");
        assertThat(rows("#bundle-commands")).isEqualTo(2);
        clickOn(lookup("#bundle-commands .fold-arrow").match(Node::isManaged).<Node>query());
        await("the group's commands", () -> rows("#bundle-commands") == 7);
        awaitText("redundant");
        screenshots("bundle-commands");

        clickOn("#later-self");
        awaitText("2 of 2");
        clickView("Changes");
        awaitText("draw(6)");
        assertThat(rows("#bundle-changes")).isEqualTo(2);
        screenshots("bundle-changes");

        clickView("Overview");
        run(() -> workspace.playback().seek(15));
        awaitText("In frame 15 it is replayed.");

        run(() -> workspace
                .selection()
                .select(new SelectedStep(Pointer.parse("/setup/2/do/4/do/0"), -1, List.of(7, 1), null)));
        clickView("Commands");
        await(
                "the selected draw",
                () -> lookup("#bundle-commands")
                                .queryListView()
                                .getSelectionModel()
                                .getSelectedIndex()
                        == 4);
        awaitText("chunk[7]");
        clickOn("#bundle-commands .list-cell:selected").type(KeyCode.DOWN);
        assertThat(get(() -> workspace.selection().step()))
                .isEqualTo(new SelectedStep(
                        Pointer.parse("/setup/2/do/4/do/0"),
                        0,
                        List.of(7, 2),
                        new SelectedStep.Execution(Pointer.parse("/frame/5"), List.of(), 7)));
    }

    @Test
    void showsTheFieldThatDoesNotFitWhatIsHeldAndTheCauseInAnInvalidBundle() {
        showPane("bundle");
        awaitText("No bundle");
        openSample("errors/depth-read-only");
        showPane("bundle");
        awaitText("does not fit");
        assertThat(get(() -> lookup(".fit-table .label").queryAll().stream()
                        .map(Node::getAccessibleText)
                        .filter(text -> text != null && text.endsWith("not fit"))
                        .toList()))
                .containsExactly("Depth read-only does not fit");
        screenshots("bundle-misfit");
        clickView("Holds");
        awaitText("buffer, live");
        screenshots("bundle-holds");

        openSample("errors/offset-unaligned");
        showPane("bundle");
        clickView("Commands");
        await("the cause", () -> showsText(lookup("#bundle-commands").query(), "cause"));
        assertThat(get(() -> showsText(lookup("#bundle-commands").query(), "draw(")))
                .isTrue();
    }

    private void clickView(String title) {
        await("the bundle", () -> lookup(".bundle-bar").tryQuery().isPresent());
        clickOn(from(lookup(".bundle-bar")).lookup(title).<Node>query());
    }

    private int rows(String list) {
        return lookup(list).queryListView().getItems().size();
    }
}
