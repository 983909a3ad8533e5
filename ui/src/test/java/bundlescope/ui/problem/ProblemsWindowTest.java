package bundlescope.ui.problem;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.problem.Problem;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Picture;
import bundlescope.ui.WindowTest;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.workspace.Mark;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ProblemsWindowTest extends WindowTest {
    @Test
    void opensASampleSeesItsPixelsAndFollowsAProblemToItsStep() {
        openSample("basics/triangle");
        showPane("problems");
        awaitText("No problems");
        Picture picture = get(() -> workspace.playback().pictureProperty().get());
        assertThat(picture.rgba(128, 128)).isNotEqualTo(picture.rgba(1, 1));

        openSample("errors/color-format");
        awaitText("bundle-color-formats");
        Problem problem = problems().getFirst();
        assertThat(problems()).hasSize(1);
        clickOn("#problems .grows");
        assertThat(selected()).isEqualTo(problem.error().cause());
        assertThat(get(() -> workspace.document().scene().get(selected().child("call"))))
                .isEqualTo(Json.of("pass.executeBundles"));
        clickOn(".surfacing-step");
        assertThat(selected()).isEqualTo(problem.error().at());
        awaitText("uncaptured");
        awaitText("pass formats");
        awaitText("Match the pass's formats");
        screenshots("problems-error");
        clickOn(".specification");
        assertThat(browsed).containsExactly("https://www.w3.org/TR/webgpu/#render-pass-encoder-bundles");

        clickOn("#problems .fold-arrow");
        await(
                "the error that follows",
                () -> lookup("#problems").queryListView().getItems().size() == 2);
        clickOn("#problems .grows");
        type(KeyCode.DOWN);
        awaitText("Follows from");
        assertThat(selected()).isEqualTo(problem.folded().getFirst().at().at());
    }

    @Test
    void aFixRemovesTheErrorKeepsTheSlidersOutOfTheDocumentAndIsUndone() {
        Scene sample = Samples.named("errors/state-cleared").orElseThrow().scene();
        Scene broken =
                new Scene(sample.json().with("params", JsonObject.EMPTY.with("n", JsonObject.EMPTY.with("value", 1))));
        open(broken);
        run(() -> workspace.playback().params().set("n", 2));
        awaitText("Set the cleared state again");
        clickOn(".quick-fix");
        awaitText("No problems");
        assertThat(get(() -> workspace.document().scene().params())).isEqualTo(broken.params());
        awaitSettled();
        assertThat(get(() -> List.copyOf(workspace.marks().list()))).isEmpty();
        run(() -> workspace.document().undo());
        awaitText("Set the cleared state again");
        assertThat(get(() -> workspace.document().scene())).isSameAs(broken);
    }

    @Test
    void showsWarningsScopesAndWhatKeepsASceneFromRunning() {
        openSample("pitfalls/replaced-resource");
        awaitText("Replaced by");
        assertThat(get(() -> List.copyOf(workspace.marks().list())))
                .singleElement()
                .extracting(Mark::tone)
                .isEqualTo(Tone.WARNING);
        chooseMenuItem("Next problem");
        assertThat(selected()).isEqualTo(problems().getFirst().at().at());
        screenshots("problems-warning");

        openSample("errors/error-scope");
        awaitText("device.pushErrorScope at");

        open(
                Scene.parse(
                        "{\"bundlescope\": 1, \"setup\": [{\"call\": \"device.createBuffer\", \"size\": \"nope\", \"usage\": 8}]}"));
        awaitText("scene error");
        assertThat(problems().getFirst().at().at()).hasToString("/setup/0");
    }

    @Test
    void listsAnErrorThatOnlyPlayingReaches() {
        open(Scene.parse("""
        {"bundlescope": 1, "frame": [{"if": "frame == 130", "do": [
          {"call": "device.createBuffer", "size": 4, "usage": 0}]}]}"""));
        showPane("problems");
        awaitText("No problems");
        run(() -> workspace.playback().seek(130));
        awaitText("in frame 130");
        assertThat(problems().getFirst().at().at()).hasToString("/frame/0/do/0");
    }

    @Test
    void warnsWhenASliderMovesAfterABundleTookItsValue() {
        Scene triangle = Samples.named("basics/triangle").orElseThrow().scene();
        int encoder = indexOf(triangle, "createRenderBundleEncoder");
        Scene counted =
                triangle.replace(Scene.SETUP.child(indexOf(triangle, "draw")).child("vertexCount"), Json.of("n"));
        List<Json> setup = counted.json().array("setup").items();
        Json once = JsonObject.EMPTY
                .with("if", "frame == 0")
                .with("do", JsonArray.of(setup.subList(encoder, setup.size())));
        open(new Scene(counted.json()
                        .without("frames")
                        .with("params", JsonObject.EMPTY.with("n", JsonObject.EMPTY.with("value", 3)))
                        .with("setup", JsonArray.of(setup.subList(0, encoder))))
                .insert(Scene.FRAME.child(0), once));
        showPane("problems");
        awaitText("No problems");
        run(() -> workspace.playback().playingProperty().set(true));
        await("some frames", () -> workspace.playback().frame() > 2);
        run(() -> workspace.playback().params().set("n", 2));
        awaitText("baked-value");
        run(() -> workspace.playback().restart());
        awaitText("No problems");
    }

    private static int indexOf(Scene scene, String method) {
        return scene.activeCalls()
                .filter(call -> call.method().equals(method))
                .findFirst()
                .orElseThrow()
                .at()
                .index();
    }

    private List<Problem> problems() {
        return get(() -> ProblemsModel.of(workspace).problemsProperty().get());
    }

    private Pointer selected() {
        return workspace.selection().pointer().orElseThrow();
    }
}
