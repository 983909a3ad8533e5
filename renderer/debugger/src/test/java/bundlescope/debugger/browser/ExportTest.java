package bundlescope.debugger.browser;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.TestGpu;
import bundlescope.debugger.export.WebPage;
import bundlescope.debugger.measure.BrowserFigures;
import bundlescope.debugger.measure.BrowserMeasurement;
import bundlescope.samples.Sample;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.type.Mode;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("browser")
class ExportTest {
    private static final String HOSTILE =
            "</script><script>window.escaped = 1</script><!-- \"' ` ${window.escaped = 1} \\ {{scene}} \u2028 */";

    @TempDir
    Path folder;

    private static Scene sample(String name) {
        return Samples.named(name).orElseThrow().scene();
    }

    static Stream<String> samples() {
        return Samples.all().stream().map(Sample::name);
    }

    private Chromium play(Scene scene, WebPage.Purpose purpose, String first) throws Exception {
        Path page = Files.writeString(
                folder.resolve("page.html"), WebPage.of(scene, () -> false).html(purpose));
        Chromium browser = Chromium.shared();
        browser.open(URI.create(page.toUri() + "?frames=" + scene.framesToCheck()), first);
        browser.awaitTrue("['done', 'failed'].includes(document.body?.dataset.state)");
        return browser;
    }

    private static String textOf(Chromium browser, String selector) {
        return browser.evaluate("document.querySelector('" + selector + "').textContent")
                .asText();
    }

    private Chromium assertRunsAsInTheProduct(Scene scene, WebPage.Purpose purpose) throws Exception {
        Report report = Check.in(Mode.NATIVE).run(scene, TestGpu.adapter());
        Chromium browser = play(scene, purpose, "");

        assertThat(report.trouble()).isNull();
        assertThat(textOf(browser, "#status")).as(textOf(browser, "#errors")).startsWith("Finished");
        assertThat(textOf(browser, "#errors").isEmpty())
                .as("no errors in %s", textOf(browser, "#errors"))
                .isEqualTo(report.errors().isEmpty());
        if (report.errors().isEmpty() && report.picture() != null) {
            assertThat(Pictures.difference(report.picture(), Pictures.decode(browser.screenshotOfCanvas())))
                    .isLessThan(Pictures.MOST_DIFFERENT);
        }
        return browser;
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everySampleDrawsItsPictureOrRaisesAnError(String name) throws Exception {
        assertRunsAsInTheProduct(sample(name), WebPage.Purpose.PLAY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"shelves", "immediates", "indirect", "mixed", "offset-array"})
    void theDirectVariantDrawsTheSame(String name) throws Exception {
        assertRunsAsInTheProduct(sample(name), WebPage.Purpose.PLAY_DIRECTLY);
    }

    @Test
    void aCaptureDrawsTheSameWhenExported() throws Exception {
        assertRunsAsInTheProduct(Captured.scene("plain.html"), WebPage.Purpose.PLAY);
    }

    @Test
    void showsWhatIsReadBack() throws Exception {
        assertThat(textOf(play(sample("compute-double"), WebPage.Purpose.PLAY, ""), "#reads"))
                .contains("f32: 2 4 6 8");
    }

    @Test
    void textStaysText() throws Exception {
        Scene triangle = sample("triangle");
        Pointer shader = Scene.SETUP.child(0);
        String code = triangle.get(shader.child("code")).asText() + "\n/* " + HOSTILE;
        Scene scene = triangle.replace(Pointer.parse("/title"), Json.of(HOSTILE))
                .replace(Pointer.parse("/notes"), Json.of(HOSTILE))
                .replace(shader.child("code"), Json.of(code))
                .replace(shader.child("label"), Json.of(HOSTILE))
                .replace(shader.child("note"), Json.of(HOSTILE + "\rwindow.escaped = 1"))
                .replace(shader.child(HOSTILE), Json.of(HOSTILE));
        String spy = """
                const create = GPUDevice.prototype.createShaderModule;
                GPUDevice.prototype.createShaderModule = function (given) {
                  window.given = [given.label, given.code];
                  return create.call(this, given);
                };""";

        Chromium browser = play(scene, WebPage.Purpose.PLAY, spy);

        assertThat(browser.evaluate("window.escaped")).isEqualTo(JsonNull.INSTANCE);
        assertThat(browser.evaluate("window.given")).isEqualTo(JsonArray.ofStrings(List.of(HOSTILE, code)));
        assertThat(textOf(browser, "h1")).isEqualTo(HOSTILE);
        assertThat(textOf(browser, "#notes")).isEqualTo(HOSTILE);
        assertThat(textOf(browser, "#status")).endsWith("no errors.");
    }

    @Test
    void namesThatJavaScriptKeepsForItselfAndBlocksInListsWork() throws Exception {
        Scene scene = Scene.parse("""
                {"bundlescope": 1, "params": {"class": {"value": 2.5}, "Math": {"value": 7}}, "setup": [
                  {"call": "device.createBuffer", "id": "class", "size": 32, "usage": "MAP_READ | COPY_DST"},
                  {"repeat": "class", "as": "canvas", "do": [
                    {"call": "device.createBuffer", "id": "class[canvas / 2]", "size": 4, "usage": "COPY_DST"},
                    {"call": "queue.writeBuffer", "buffer": "class", "bufferOffset": "canvas * 16", "data": [
                      {"u32": [{"repeat": "canvas + 1", "as": "canvas", "do": ["canvas + floor(Math / 2)"]}]},
                      {"if": "canvas ? 0 : 1", "do": [{"u16": [1, 0]}], "else": [{"base64": "CQAAAA=="}]}]}]},
                  {"call": "device.constructor", "id": "nothing"},
                  {"call": "class.mapAsync", "mode": "READ"},
                  {"call": "class.getMappedRange"}]}""");

        Chromium browser = play(scene, WebPage.Purpose.PLAY, "");

        assertThat(textOf(browser, "#reads")).contains("u32: 3 1 0 0 3 4 9 0");
        assertThat(textOf(browser, "#errors"))
                .isEqualTo("TypeError: device.constructor is not a call that WebGPU can make");
    }

    @Test
    void saysThatTheBrowserHasNoWebGpu() throws Exception {
        Chromium browser = play(sample("triangle"), WebPage.Purpose.PLAY, "delete Navigator.prototype.gpu");

        assertThat(textOf(browser, "#errors")).contains("This browser has no WebGPU");
    }

    @Test
    void measuringBringsBackBothFigures() throws Exception {
        try (var measurement =
                BrowserMeasurement.start(sample("animometer-offsets").withParam("draws", 500))) {
            Chromium.shared().open(measurement.address());
            BrowserFigures figures = measurement.figures().get();

            assertThat(figures.isolated()).isTrue();
            assertThat(figures.software()).isTrue();
            assertThat(figures.browser()).startsWith("Chrome ");
            assertThat(List.of(figures.direct(), figures.bundled())).allSatisfy(variant -> {
                assertThat(variant.frame().micros()).hasSizeGreaterThanOrEqualTo(5);
                assertThat(variant.frame().median())
                        .isPositive()
                        .isGreaterThanOrEqualTo(variant.script().median());
            });
        }
    }

    @Test
    void aSceneWithErrorsIsNotMeasured() throws Exception {
        try (var measurement = BrowserMeasurement.start(sample("color-format"))) {
            Chromium.shared().open(measurement.address());

            assertThat(measurement.figures())
                    .failsWithin(Duration.ofMinutes(2))
                    .withThrowableOfType(ExecutionException.class)
                    .withMessageContaining("A scene with errors is not timed");
        }
    }
}
