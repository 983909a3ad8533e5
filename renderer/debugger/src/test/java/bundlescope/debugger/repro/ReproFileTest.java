package bundlescope.debugger.repro;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.TestGpu;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.check.Verdict;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ReproFileTest {
    private static final Check CHECK = Check.in(Mode.NATIVE);
    private static final ReproFile.Setting SETTING =
            new ReproFile.Setting(new AdapterInfo("A GPU", "A driver 2", AdapterInfo.Kind.HARDWARE), "1.2.3");

    /// Its colour changes with each frame, and frame 20 has an error.
    private static final Scene SCENE = Scene.parse("""
            {"bundlescope": 1, "title": "<b>@all</b> `x`", "params": {"green": {"value": 0.2}}, "frame": [
              {"if": "frame == 20", "do": [{"call": "device.createBuffer", "label": "```", "size": 4, "usage": 0}]},
              {"call": "context.getCurrentTexture", "id": "screen"},
              {"call": "device.createCommandEncoder", "id": "encoder"},
              {"call": "encoder.beginRenderPass", "id": "pass", "colorAttachments": [
                {"view": "screen", "clearValue": ["frame / 255", "green", 0, 1], "loadOp": "clear", "storeOp": "store"}]},
              {"call": "pass.end"},
              {"call": "encoder.finish", "id": "commands"},
              {"call": "queue.submit", "commandBuffers": ["commands"]}]}""");

    private static final Pointer MISTAKE = Pointer.parse("/frame/0/do/0");

    private static Sighting sighting(Scene scene, int frames, Set<Pointer> problems, Symptom.OfPixel... pixels) {
        return Sighting.of(scene, new Sighting.Seen(frames, problems, List.of(pixels)), CHECK, TestGpu.adapter());
    }

    private static Report check(Scene scene) {
        return CHECK.run(Scene.parse(scene.text()), TestGpu.adapter());
    }

    @Test
    void runsOnlyTheFramesThatTheErrorNeeds() {
        Scene repro = ReproFile.of(sighting(SCENE, 5000, Set.of(MISTAKE)), SETTING);

        assertThat(repro.frames()).hasValue(21);
        assertThat(repro.get(MISTAKE.child("expect"))).isEqualTo(Json.parse("{\"error\": \"validation\"}"));
        assertThat(check(repro).isAsExpected()).isTrue();
        assertThat(check(repro).warnings()).isEmpty();
        assertThat(repro.json().object("seenOn"))
                .hasToString("{\"device\": \"A GPU\", \"driver\": \"A driver 2\", \"version\": \"1.2.3\"}");
    }

    @Test
    void aPixelKeepsItsFrameAndItsParams() {
        var pixel = new Symptom.OfPixel(3, 4, List.of(9, 102, 0, 255));
        Scene repro = ReproFile.of(sighting(SCENE.withParam("green", 0.4), 10, Set.of(), pixel), SETTING);

        assertThat(repro.frames()).hasValue(10);
        assertThat(check(repro).verdicts()).singleElement().matches(Verdict::isMet);
        assertThat(check(repro.withParam("green", 0.2)).isAsExpected()).isFalse();
    }

    @Test
    void aMendedSceneNoLongerReproduces() {
        Scene repro = ReproFile.of(sighting(SCENE, 30, Set.of(MISTAKE)), SETTING);

        Report mended = check(repro.replace(MISTAKE.child("usage"), Json.of("COPY_DST")));

        assertThat(mended.verdicts()).singleElement().extracting(Verdict::found).isEqualTo("there is no error");
    }

    @Test
    void oldSymptomsGoAndExpectedDataStays() {
        Scene sample = Samples.named("compute-double").orElseThrow().scene();
        Pointer read = check(sample).reads().getFirst().at();
        Scene doubling = sample.replace(read.child("expect").child("data"), Json.parse("{\"f32\": [2, 4, 6, 8]}"));
        Scene stale = doubling.replace(Scene.SETUP.child(0).child("expect").child("error"), Json.of("validation"));

        assertThat(ReproFile.of(sighting(stale, 0, Set.of()), SETTING).expectations())
                .isEqualTo(doubling.expectations())
                .isNotEmpty();
    }

    @Test
    void theBugReportHoldsTheStepAndAFileThatReproduces() {
        String report = BugReport.markdown(sighting(SCENE, 30, Set.of(MISTAKE)), SETTING);

        assertThat(report)
                .startsWith("## \\<b\\>\\@all\\</b\\> \\`x\\`\n")
                .contains(
                        "in frame 20, at /frame/0/do/0",
                        "````js\ndevice.createBuffer({ label: \"```\", size: 4, usage: 0 });\n````",
                        "Bundlescope 1.2.3 on A GPU, A driver 2.");
        String file = report.substring(report.indexOf("````json") + "````json".length(), report.lastIndexOf("````"));
        assertThat(check(Scene.parse(file)).verdicts()).singleElement().matches(Verdict::isMet);
    }
}
