package bundlescope.debugger.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import bundlescope.debugger.TestGpu;
import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.FrameDebugger;
import bundlescope.debugger.pixel.Outcome;
import bundlescope.debugger.pixel.PixelHistory;
import bundlescope.debugger.resource.Surface;
import bundlescope.debugger.warning.WarningInspector;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.Warning;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.compile.Program;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("browser")
class CaptureTest {
    private static Report check(Scene scene) {
        return Check.in(Mode.NATIVE).run(scene, TestGpu.adapter());
    }

    private static int redOfLastFrame(Scene scene) {
        Report report = check(scene);
        assertThat(report.status()).isEqualTo("ok");
        return report.picture().rgba(0, 0).getFirst();
    }

    /// Babylon.js takes a canvas texture as it starts, which makes a first frame before the page's loop.
    @ParameterizedTest
    @CsvSource({"three.html, 5, 160, 120", "babylon.html, 4, 160, 120", "plain.html, 5, 110, 80"})
    void theProductDrawsThePageAsChromiumDid(String page, int lastTurn, int x, int y) throws Exception {
        Scene scene = Captured.scene(page);

        assertThat(Chromium.shared().complaints()).isEmpty();
        assertThat(scene.frames()).hasValue(6);
        assertThat(scene.activeCalls().map(Step.Call::method)).contains("executeBundles");
        assertThat(scene.activeCalls().flatMap(call -> call.id().stream())).doesNotHaveDuplicates();
        for (Mode mode : Mode.values()) {
            Report report = Check.in(mode).run(scene, TestGpu.adapter());
            assertThat(report.trouble()).isNull();
            assertThat(report.errors()).isEmpty();
            assertThat(Pictures.difference(report.picture(), Captured.picture(lastTurn)))
                    .isLessThan(Pictures.MOST_DIFFERENT);
            assertThat(Pictures.difference(report.picture(), Captured.picture(lastTurn - 1)))
                    .isGreaterThan(Pictures.MOST_DIFFERENT);
        }
        assertThat(drawBehind(scene, x, y).bundle()).isNotNull();
        assertWarningsAreTrue(scene);
    }

    /// The draw that gave a pixel its colour, followed back through the passes that only sample another's picture.
    private static PixelHistory.Entry drawBehind(Scene scene, int x, int y) {
        try (var debugger = new FrameDebugger(Program.compile(scene), TestGpu.adapter())) {
            var progress = new Progress();
            CapturedFrame frame = debugger.frame(scene.framesToCheck() - 1, progress);
            Surface canvas = Surface.of(frame.run().canvasTexture().orElseThrow());
            PixelHistory history = PixelHistory.of(frame, canvas, x, y, progress);
            while (lastDrawn(history).bundle() == null) {
                PixelHistory.Source source = history.sources().getFirst();
                history = PixelHistory.of(frame, source.surface(), source.x(), source.y(), progress);
            }
            return lastDrawn(history);
        }
    }

    private static PixelHistory.Entry lastDrawn(PixelHistory history) {
        return history.entries().stream()
                .filter(entry -> entry.outcome() == Outcome.DRAWN)
                .toList()
                .getLast();
    }

    /// The one true warning on these pages: three.js makes mipmaps with a uniform buffer that it leaves at zero.
    private static void assertWarningsAreTrue(Scene scene) {
        Report report = Check.in(Mode.NATIVE).inspectedBy(WarningInspector::new).run(scene, TestGpu.adapter());
        List<String> neverWritable = scene.activeCalls()
                .filter(call -> call.json().text("usage", "").equals("UNIFORM"))
                .flatMap(call -> call.id().stream())
                .toList();
        assertThat(report.warnings())
                .filteredOn(warning -> !warning.rule().equals("unknown-key"))
                .allSatisfy(warning -> {
                    assertThat(warning.rule()).isEqualTo("never-written");
                    assertThat(neverWritable).anyMatch(warning.message()::contains);
                });
    }

    @Test
    void asksForAnExtensionOnlyIfAShaderUsesIt() throws Exception {
        Scene idle = Captured.scene("corners.html?extensions");
        assertThat(idle.device().requiredFeatures()).isEmpty();
        assertThat(redOfLastFrame(idle)).isEqualTo(1);

        Scene used = Captured.scene("corners.html?extensions&used");
        assertThat(used.device().requiredFeatures()).containsExactly("subgroups");
        assertThat(used.text()).contains("@builtin(subgroup_size) size");
    }

    @Test
    void keepsOnlyWhatThePageUsed() throws Exception {
        Scene scene = Captured.scene("plain.html");

        assertThat(scene.device().requiredFeatures()).containsExactly("depth32float-stencil8");
        assertThat(scene.device().requiredLimits()).containsExactly(entry("maxStorageBuffersPerShaderStage", 9L));
        assertThat(scene.text()).hasSizeLessThan(50_000).doesNotContain("of the probe");
        assertThat(scene.notes()).contains("A second device").doesNotContain("127.0.0.1");
        assertThat(scene.activeCalls().flatMap(call -> call.id().stream()))
                .contains("sprite_shader", "sprite", "sprite_2", "texture1st_image", "device_2", "sprites");
        assertThat(scene.frame().stream()
                        .map(frame -> ((Step.Call) frame.children().getFirst()).method()))
                .as("each frame begins with the upload that precedes getCurrentTexture")
                .containsOnly("writeBuffer");
    }

    @Test
    void leavesThePageAsItIsWithoutIt() throws Exception {
        Captured.file("plain.html");
        var captured = Captured.picture(5);
        try (Site site = new Site()) {
            // The script stands back where it finds itself loaded already.
            Chromium.shared().open(site.page("plain.html"), "globalThis.bundlescope = null");
            Chromium.shared().awaitTrue("globalThis.pictures?.length > 5");
        }

        assertThat(captured).isEqualTo(Captured.picture(5));
    }

    @Test
    void mistakesReachThePageAndTheScene() throws Exception {
        Report report = check(Captured.scene("corners.html?mistakes"));

        assertThat(Chromium.shared().evaluate("seen"))
                .isEqualTo(JsonArray.ofStrings(List.of("OperationError", "GPUValidationError", "GPUPipelineError")));
        assertThat(report.errors())
                .map(RunError::type)
                .containsExactly("OperationError", "validation", "GPUPipelineError");
        assertThat(report.warnings())
                .singleElement()
                .extracting(Warning::message)
                .asString()
                .contains("magfilter");
    }

    @Test
    void listsWhatItCannotKeep() throws Exception {
        Scene scene = Captured.scene("corners.html?losses");

        assertThat(scene.notes()).contains("worker `clear.js`", "Video textures", "A second canvas");
        assertThat(redOfLastFrame(scene)).isEqualTo(101);
    }

    @Test
    void aPageThatDrawsOnceIsSavedWhenItFallsQuiet() throws Exception {
        Scene scene = Captured.scene("corners.html?once");

        assertThat(scene.frames()).hasValue(1);
        assertThat(redOfLastFrame(scene)).isEqualTo(42);
    }

    @Test
    void aWorkerThatLoadsTheScriptIsCaptured() throws Exception {
        Scene scene = Captured.scene("corners.html?worker");

        assertThat(scene.frames()).hasValue(10);
        assertThat(redOfLastFrame(scene)).isEqualTo(9);
    }

    @Test
    void aManualCaptureTakesTheFramesAfterItsCall() throws Exception {
        Scene scene = Captured.scene("manual.html");

        assertThat(scene.frames()).hasValue(2);
        assertThat(redOfLastFrame(scene)).isEqualTo(21);
    }
}
