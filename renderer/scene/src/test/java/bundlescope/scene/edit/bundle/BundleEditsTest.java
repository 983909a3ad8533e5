package bundlescope.scene.edit.bundle;

import static bundlescope.scene.edit.Sketch.DRAW;
import static bundlescope.scene.edit.Sketch.EXECUTE;
import static bundlescope.scene.edit.Sketch.PIPELINE;
import static bundlescope.scene.edit.Sketch.at;
import static bundlescope.scene.edit.Sketch.withPass;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import bundlescope.scene.Scene;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Sketch;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class BundleEditsTest {
    private static final String GROUP = "{'call': 'pass.setBindGroup', 'index': 0, 'bindGroup': 'g'}";
    private static final String SCISSOR = "{'call': 'pass.setScissorRect', 'x': 'frame'}";

    private static Scene record(Scene scene, String... selected) {
        return BundleRecording.record(Outline.of(scene), at(selected)).scene();
    }

    private static Scene inline(Scene scene, String step) {
        return BundleInlining.inline(Outline.of(scene), Pointer.parse(step)).scene();
    }

    private static String recorded(Scene scene) {
        return Sketch.calls(scene.setup().subList(6, scene.setup().size()))
                .replace("device.createRenderBundleEncoder", "begin");
    }

    private static void assertDeclined(ThrowingCallable edit, String reason, String at) {
        assertThatExceptionOfType(EditDeclined.class)
                .isThrownBy(edit)
                .withMessageContaining(reason)
                .satisfies(declined -> assertThat(declined.at()).hasToString(at));
    }

    @Test
    void recordingBringsTheStateAlongAndSetsItAgain() {
        Scene scene = record(withPass(PIPELINE, GROUP, DRAW, GROUP, DRAW), "/frame/5");
        assertThat(recorded(scene))
                .isEqualTo("begin recorder.setPipeline recorder.setBindGroup recorder.draw recorder.finish");
        assertThat(Sketch.pass(scene))
                .isEqualTo(
                        "pass.setPipeline pass.setBindGroup pass.executeBundles pass.setPipeline pass.setBindGroup pass.draw");
    }

    @Test
    void passOnlyCallsStayBetweenTheBundles() {
        Scene scene = record(withPass(PIPELINE, DRAW, SCISSOR, DRAW), "/frame/2");
        assertThat(Sketch.pass(scene)).isEqualTo("pass.executeBundles pass.setScissorRect pass.executeBundles");
        assertThat(recorded(scene))
                .isEqualTo("begin recorder.setPipeline recorder.draw recorder.finish "
                        .repeat(2)
                        .strip());
    }

    @Test
    void theBundleTakesThePassesFormats() {
        Scene scene = withPass(PIPELINE, DRAW)
                .replace(Pointer.parse("/setup/1"), Json.parse("""
                        {"call": "device.createTexture", "id": "depth", "format": "depth16unorm", "sampleCount": 4}"""))
                .replace(Pointer.parse("/frame/2/colorAttachments/0"), Json.parse("null"))
                .replace(Pointer.parse("/frame/2/depthStencilAttachment"), Json.parse("""
                        {"view": "depth", "depthReadOnly": true}"""));
        assertThat(record(scene, "/frame/2").get(Pointer.parse("/setup/6"))).isEqualTo(Json.parse("""
                {"call": "device.createRenderBundleEncoder", "id": "recorder", "colorFormats": [],
                 "depthStencilFormat": "depth16unorm", "sampleCount": 4, "depthReadOnly": true}"""));
    }

    @Test
    void aRecordingKeepsTheConditionOfItsCommands() {
        Scene scene = record(
                withPass("{'if': 'n', 'do': [], 'else': [" + PIPELINE + "," + DRAW + "]}"),
                "/frame/3/else/0",
                "/frame/3/else/1");
        assertThat(scene.get(Pointer.parse("/setup/6/if"))).isEqualTo(Json.of("!n"));
    }

    @Test
    void freezingWhatChangesIsDeclinedWithTheArgument() {
        assertDeclined(
                () -> record(withPass(PIPELINE, "{'call': 'pass.draw', 'vertexCount': 'frame'}"), "/frame/2"),
                "The vertexCount of draw uses frame",
                "/frame/4/vertexCount");
        assertDeclined(
                () -> record(withPass("{'call': 'device.createBindGroup', 'id': 'g'}", GROUP, DRAW), "/frame/5"),
                "The bindGroup of setBindGroup uses g, which is given a new object in the frame",
                "/frame/4/bindGroup");
        assertDeclined(
                () -> record(
                        withPass("{'repeat': 2, 'do': [{'call': 'pass.draw', 'vertexCount': 'i'}]}"), "/frame/3/do/0"),
                "select the whole repeat",
                "/frame/3/do/0/vertexCount");
        assertDeclined(
                () -> record(withPass("{'repeat': 2, 'do': [" + DRAW + "," + GROUP + "]}"), "/frame/3/do/0"),
                "next turn",
                "/frame/3/do/1");
        assertDeclined(() -> record(withPass(PIPELINE), "/frame/3"), "at least one draw", "/frame/3");
    }

    @Test
    void inliningIsTheInverseOfRecording() {
        Scene scene = withPass(PIPELINE, "{'repeat': 'n', 'do': [" + GROUP + "," + DRAW + "]}");
        assertThat(inline(record(scene, "/frame/2"), "/frame/3")).isEqualTo(scene);
    }

    @Test
    void aRecordingStaysWhileAnotherStepExecutesIt() {
        Scene once = inline(withPass(EXECUTE, EXECUTE), "/frame/3");
        assertThat(Sketch.pass(once)).isEqualTo("pass.setPipeline pass.draw pass.executeBundles");
        assertThat(once.setup()).hasSize(6);
        assertThat(inline(once, "/setup/2").setup()).hasSize(2);
    }

    @Test
    void stateThatTheBundleClearedIsStillCleared() {
        assertThat(Sketch.pass(inline(withPass(EXECUTE, DRAW), "/frame/3")))
                .isEqualTo("pass.setPipeline pass.draw pass.executeBundles pass.draw");
    }

    @Test
    void thawingWhatWasFrozenIsDeclinedWithTheArgument() {
        Scene scene = withPass(EXECUTE);
        assertDeclined(
                () -> inline(scene.replace(Pointer.parse("/setup/4/vertexCount"), Json.of("time")), "/frame/3"),
                "The vertexCount of draw uses time",
                "/setup/4/vertexCount");
        assertDeclined(
                () -> inline(withPass("{'call': 'device.createRenderPipeline', 'id': 'p'}", EXECUTE), "/frame/4"),
                "given another object",
                "/setup/3/pipeline");
    }
}
