package bundlescope.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.app.Cli;
import bundlescope.samples.Samples;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.JsonObject;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// What `docs/command-line.md` promises of `check`.
class CheckCommandTest {
    /// Reads `n + frame` in each frame.
    private static final String COUNTER = """
            'params': {'n': {'value': 1}},
            'setup': [{'call': 'device.createBuffer', 'id': 'b', 'size': 4, 'usage': 'MAP_READ | COPY_DST'}],
            'frame': [{'call': 'queue.writeBuffer', 'buffer': 'b', 'bufferOffset': 0, 'data': {'u32': ['n + frame']}},
                      {'call': 'b.mapAsync', 'mode': 'READ'}, {'call': 'b.getMappedRange'%s}, {'call': 'b.unmap'}]""";

    private static final String CLEAR = """
            'canvas': {'width': 2, 'height': 1, 'format': '%s', 'alphaMode': '%s'},
            'setup': [{'call': 'context.getCurrentTexture', 'id': 't'},
                      {'call': 'device.createCommandEncoder', 'id': 'e'},
                      {'call': 'e.beginRenderPass', 'id': 'p', 'colorAttachments':
                        [{'view': 't', 'clearValue': [0.4, 0.2, 0, 0.6], 'loadOp': 'clear', 'storeOp': 'store'}]},
                      {'call': 'p.end'}, {'call': 'e.finish', 'id': 'c'},
                      {'call': 'queue.submit', 'commandBuffers': ['c']}]""";

    @TempDir
    Path folder;

    @Test
    void eachFileGetsOneLineInOrderAndOnesTroubleDoesNotStopTheNext() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.json"), "{");
        Path greedy = scene("'device': {'requiredLimits': {'maxBindGroups': 1000}}");
        Path endless = Cli.scene(folder.resolve("endless.json"), "'frame': [{'repeat': 1e9, 'do': []}]");
        Cli cli = Cli.run("check", "--json", broken, "color-format", "missing.json", greedy, endless, "triangle");

        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.each("status"))
                .containsExactly("unreadable", "errors", "unreadable", "unsupported", "failed", "ok");
        assertThat(cli.each("file")).startsWith(broken.toString(), "color-format");
        assertThat(cli.each("message").getFirst()).startsWith("line 1,");
        assertThat(cli.lines().getLast()).hasToString("""
                        {"file": "triangle", "status": "ok", "errors": [], "warnings": [], "reads": [], \
                        "picture": null}""");
        JsonObject error = (JsonObject) cli.lines().get(1).array("errors").get(0);
        assertThat(error.keys()).containsExactly("frame", "at", "type", "cause", "rule", "message");
        assertThat(error.toString()).startsWith("""
                {"frame": 0, "at": "/frame/6", "type": "validation", "cause": "/frame/4",""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                   | 1 | 1 error
            , 'expect': {'error': 'validation'}  | 0 | still reproduces
            , 'expect': {'error': 'TypeError'}   | 1 | does not reproduce
            , 'off': true                        | 0 | ok
            """)
    void theStatusSaysWhetherErrorsAreAsExpected(String more, int status, String words) throws IOException {
        String step = "{'call': 'device.createBuffer', 'size': 4, 'usage': 0" + more + "}";
        Cli cli = Cli.run("check", "--device", "none", scene("'setup': [" + step + "]"));
        assertThat(cli.status()).isEqualTo(status);
        assertThat(cli.out()).contains(words);
    }

    @Test
    void framesAndParamsComeFromTheFileOrTheOptions() throws IOException {
        Path plain = scene(COUNTER.formatted(""));
        Path longer = Cli.scene(folder.resolve("longer.json"), "'frames': 4, " + COUNTER.formatted(""));
        assertThat(Cli.run("check", "--json", plain, longer).lines())
                .map(CheckCommandTest::reads)
                .containsExactly(
                        List.of("AQAAAA==", "AgAAAA==", "AwAAAA=="),
                        List.of("AQAAAA==", "AgAAAA==", "AwAAAA==", "BAAAAA=="));
        assertThat(reads(Cli.run("check", "--json", "--frames", 1, "--set", "n=2 + 2", "--mode", "direct", longer)
                        .line()))
                .containsExactly("BAAAAA==");
    }

    @Test
    void expectedDataAndPixelsTurnAFileIntoATest() throws IOException {
        String pixel = ", 'expect': {'pixels': [{'x': 1, 'y': 0, 'rgba': [%d, 51, 0, 255]}]}";
        String clear = CLEAR.formatted("bgra8unorm", "opaque");
        Cli.scene(folder.resolve("a.json"), COUNTER.formatted(", 'expect': {'data': {'u32': [3]}}"));
        Cli.scene(folder.resolve("b.json"), COUNTER.formatted(", 'expect': {'data': {'u32': [4]}}"));
        Cli.scene(folder.resolve("deeper/c.json"), clear + pixel.formatted(102));
        Cli.scene(folder.resolve("deeper/d.JSON"), clear + pixel.formatted(200));
        Files.writeString(folder.resolve("notes.txt"), "no scene");

        Cli cli = Cli.run("check", "--json", folder);
        assertThat(cli.status()).isEqualTo(1);
        assertThat(cli.lines())
                .map(line -> String.valueOf(line.get("asExpected")))
                .containsExactly("true", "false", "true", "false");
    }

    @ParameterizedTest
    @CsvSource({"bgra8unorm,opaque,FF663300", "rgba8unorm,premultiplied,99663300", "rgba16float,opaque,FF663300"})
    void thePictureIsAnRgbaPngOfTheCanvas(String format, String alpha, String argb) throws IOException {
        Path pictures = folder.resolve("new/pictures");
        Path twin = Cli.scene(folder.resolve("other/scene.json"), CLEAR.formatted(format, alpha));
        Cli cli = Cli.run(
                "check",
                "--json",
                "--pictures",
                pictures,
                scene(CLEAR.formatted(format, alpha)),
                twin,
                "compute-double");

        assertThat(cli.each("picture"))
                .startsWith(
                        pictures.resolve("scene.png").toString(),
                        pictures.resolve("scene-2.png").toString());
        assertThat(cli.lines().getLast().get("picture")).isEqualTo(JsonNull.INSTANCE);
        BufferedImage picture = ImageIO.read(pictures.resolve("scene.png").toFile());
        assertThat(picture.getColorModel().hasAlpha()).isTrue();
        assertThat(picture.getRGB(1, 0)).isEqualTo(Integer.parseUnsignedInt(argb, 16));
    }

    @Test
    void peopleAreToldTheLineTheStepTheCauseAndTheFix() throws IOException {
        String text = Samples.named("color-format").orElseThrow().text();
        Path file = Files.writeString(folder.resolve("bug.json"), text);
        long line = text.lines()
                        .takeWhile(it -> !it.contains("\"pass.executeBundles\""))
                        .count()
                + 1;

        Cli cli = Cli.run("check", "--device", "none", file);
        assertThat(cli.status()).isEqualTo(1);
        assertThat(cli.out())
                .startsWith(file + ": ")
                .contains(
                        "validation error at /frame/6",
                        "in frame 0 and 2 later frames",
                        "cause: /frame/4 (line " + line + ", pass.executeBundles)",
                        "fix: ",
                        "see: https://www.w3.org/TR/webgpu/");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'call': 'device.createBufer'}                               | 1 | did you mean "createBuffer"?
            {'call': 'devise.createSampler'}                             | 1 | did you mean "device"?
            {'call': 'device.createSampler', 'magFilter': 'linaer'}      | 1 | did you mean "linear"?
            {'call': 'device.createSampler', 'magFiltr': 'linear'}       | 0 | did you mean "magFilter"?
            {'call': 'device.createSampler', 'lodMinClamp': 'tim'}       | 2 | did you mean "time"?
            {'call': 'device.createSampler', 'id': '1 2'}                | 2 | expected an id
            {'call': 'device.createSampler',, }                          | 2 | expected a key in double quotes
            7                                                            | 2 | expected a step
            """)
    void aMistakeGetsItsFileLineStepAndWhatWasExpected(String step, int status, String words) throws IOException {
        Path file = scene("\n'setup': [{'call': 'device.createSampler'},\n" + step + "]");
        Cli cli = Cli.run("check", "--device", "none", file);
        assertThat(cli.status()).isEqualTo(status);
        assertThat(cli.out()).startsWith(file + ": ").contains("line 3,", "/setup/1", words);
    }

    @Test
    void aGroupOfSamplesStandsForItsScenes() {
        Cli cli = Cli.run("check", "--device", "none", "errors");
        int count = Samples.inGroup("errors").size();
        assertThat(cli.out()).contains("errors/color-format: ").containsPattern("\n" + count + " files: ");
    }

    private Path scene(String members) throws IOException {
        return Cli.scene(folder.resolve("scene.json"), members);
    }

    private static List<String> reads(JsonObject line) {
        return line.array("reads").items().stream()
                .map(read -> String.valueOf(((JsonObject) read).get("base64")).replace("\"", ""))
                .toList();
    }
}
