package bundlescope.debugger.minimize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.debugger.TestGpu;
import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.repro.ReproFile;
import bundlescope.debugger.repro.Symptom;
import bundlescope.debugger.warning.WarningInspector;
import bundlescope.samples.Sample;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.Warning;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.json.Json;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MinimizerTest {
    private static final Check CHECK = Check.in(Mode.NATIVE).inspectedBy(WarningInspector::new);

    private static Report check(Scene scene) {
        return CHECK.run(scene, TestGpu.adapter());
    }

    private static Scene sample(String name) {
        return Samples.named(name).orElseThrow().scene();
    }

    private static Scene minimize(Scene scene, int problem) {
        Report report = check(scene);
        return minimize(scene, report, Symptom.problemsOf(report).get(problem));
    }

    private static Scene minimize(Scene scene, Report report, Symptom symptom) {
        return new Minimizer(CHECK, TestGpu.adapter(), new Progress())
                .minimize(scene, report, symptom)
                .scene();
    }

    static Stream<String> errors() {
        return Samples.inGroup("errors").stream().map(Sample::name);
    }

    static Stream<String> pitfalls() {
        return Samples.inGroup("pitfalls").stream()
                .filter(sample -> !sample.scene().expectations().isEmpty())
                .map(Sample::name);
    }

    @ParameterizedTest
    @MethodSource("errors")
    void keepsTheFirstErrorAndItsCause(String name) {
        Scene scene = sample(name);
        RunError before = check(scene).errors().getFirst();

        Scene small = minimize(scene, 0);

        RunError after = check(small).errors().getFirst();
        assertThat(after.rule()).isEqualTo(before.rule());
        assertThat(small.get(after.cause().child("call")))
                .isEqualTo(scene.get(before.cause().child("call")));
        assertThat(small.get(after.cause().child("note")))
                .isEqualTo(scene.get(before.cause().child("note")));
        assertThat(small.allSteps())
                .hasSizeLessThanOrEqualTo(Math.min(18, (int) scene.allSteps().count()));
    }

    @ParameterizedTest
    @MethodSource("pitfalls")
    void keepsAWarning(String name) {
        Scene scene = sample(name);
        String rule = check(scene).warnings().getFirst().rule();
        Json unrelated = Json.parse("{\"call\": \"device.createSampler\", \"id\": \"unrelated\"}");

        Scene small = minimize(scene.insert(Scene.SETUP.child(0), unrelated), 0);

        assertThat(check(small).warnings()).map(Warning::rule).contains(rule);
        assertThat(check(small).isAsExpected()).isTrue();
        assertThat(small.allSteps().count())
                .isLessThanOrEqualTo(scene.allSteps().count());
    }

    @Test
    void keepsOnlyTheTurnThatFails() {
        Scene small = minimize(Scene.parse("""
                {"bundlescope": 1, "params": {"count": {"value": 5000}, "unused": {"value": 1}}, "setup": [
                  {"repeat": "count", "do": [
                    {"call": "device.createBuffer", "id": "data[i]", "size": 64, "usage": "COPY_DST"}]},
                  {"repeat": "count", "do": [
                    {"call": "queue.writeBuffer", "buffer": "data[i]", "bufferOffset": "i == 777 ? 2 : 0",
                     "data": {"f32": [1, 2, 3, 4, 5, 6, 7, 8]}}]}]}"""), 0);

        assertThat(small.setup()).map(Step::json).containsExactly(Json.parse("""
                        {"call": "device.createBuffer", "id": "data[777]", "size": 64, "usage": "COPY_DST"}"""), Json.parse("""
                        {"call": "queue.writeBuffer", "buffer": "data[777]", "bufferOffset": 2, "data": {"f32": [1]}}"""));
        assertThat(small.params()).isEmpty();
    }

    @Test
    void joinsTheFramesOfACapture() {
        Scene small = minimize(Scene.parse("""
                {"bundlescope": 1, "frames": 9, "frame": [
                  {"if": "frame == 1", "do": [{"call": "device.createBuffer", "id": "b", "size": 4, "usage": "COPY_DST"}]},
                  {"if": "frame == 2", "do": [{"call": "device.createSampler", "id": "s"}]},
                  {"if": "frame == 4", "do": [{"call": "b.destroy"}]},
                  {"if": "frame == 7", "do": [
                    {"call": "queue.writeBuffer", "buffer": "b", "bufferOffset": 0, "data": {"u32": [1]}}]}]}"""), 0);

        assertThat(small.frames()).hasValue(1);
        assertThat(small.frame())
                .map(step -> ((Step.Call) step).method())
                .containsExactly("createBuffer", "destroy", "writeBuffer");
    }

    @Test
    void keepsALaterErrorWithoutTheFirst() {
        Scene scene = Scene.parse("""
                {"bundlescope": 1, "setup": [
                  {"call": "device.createBuffer", "id": "b", "size": 4, "usage": 0},
                  {"call": "device.pushErrorScope", "filter": "validation"},
                  {"call": "device.createSampler", "id": "s", "lodMinClamp": -1, "magFilter": "linear"},
                  {"call": "device.popErrorScope"}]}""");

        assertThat(minimize(scene, 1).setup()).map(Step::json).containsExactly(Json.parse("""
                {"call": "device.createSampler", "id": "s", "lodMinClamp": -1}"""));
    }

    @Test
    void keepsAPixelAndExpectsIt() {
        Scene scene = sample("shelves");
        Report report = check(scene);
        var pixel = Symptom.OfPixel.in(report.picture(), 110, 170).orElseThrow();

        Scene small = minimize(scene, report, pixel);

        assertThat(pixel.rgba())
                .as("a book, not the wall")
                .isNotEqualTo(report.picture().rgba(0, 0));
        assertThat(check(small).picture().rgba(110, 170)).isEqualTo(pixel.rgba());
        assertThat(small.expectations()).hasSize(1);
        assertThat(small.allSteps()).noneMatch(Step.Block.class::isInstance);
        assertThat(small.frames()).hasValue(1);
    }

    @Test
    void aReproFileStaysOneAndAnyOtherSceneDoesNotBecomeOne() {
        Scene plain = ReproFile.expecting(sample("color-format"), List.of());
        Scene repro = ReproFile.expecting(plain, Symptom.problemsOf(check(plain)));

        assertThat(minimize(plain, 0).expectations()).isEmpty();
        assertThat(check(minimize(repro, 0)))
                .matches(Report::isAsExpected)
                .matches(report -> !report.errors().isEmpty());
    }

    @Test
    void stopsWhenCancelled() {
        Scene scene = sample("color-format");
        Report report = check(scene);
        Progress progress = new Progress();
        var minimizer = new Minimizer(CHECK.reportingTo(_ -> progress.cancel()), TestGpu.adapter(), progress);

        assertThatThrownBy(() -> minimizer.minimize(
                        scene, report, Symptom.problemsOf(report).getFirst()))
                .isInstanceOf(CancellationException.class);
    }
}
