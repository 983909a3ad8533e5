package bundlescope.app;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/// What holds for every command.
class CommandLineTest {
    @TempDir
    Path folder;

    static Set<String> commands() {
        return new CommandLine(new Main()).getSubcommands().keySet();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void helpHasExamplesThatTheCommandAccepts(String command) {
        Cli help = Cli.run(command, "--help");
        assertThat(help.status()).isZero();
        assertThat(help.out()).contains("Examples:", "bundlescope " + command);
        List<String> examples = help.out()
                .lines()
                .filter(line -> line.startsWith("  bundlescope "))
                .map(line -> line.strip().split(" {2,}| [>|] ", -1)[0])
                .toList();
        for (String example : examples) {
            String[] words = example.replaceFirst("bundlescope ", "").split(" ", -1);
            assertThat(new CommandLine(new Main()).parseArgs(words).hasSubcommand())
                    .as(example)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chek triangle                           | did you mean "check"?
            chek                                    | did you mean "check"?
            check                                   | FILE
            check --jsn triangle                    | --json
            check --mode fast triangle              | not direct, replay or native
            check --frames -1 triangle              | not a whole number from 0 to 1,000,000
            check --set draws meshes                | PARAM=VALUE
            check --set draw=1 meshes               | did you mean "draws"?
            check --set draws=many meshes           | does not give a number
            check --device nosuchgpu triangle       | nosuchgpu
            check triangel                          | did you mean "triangle"?
            bench --frames 0 triangle               | at least 1
            bench --device none triangle            | needs a Vulkan device
            samples triangel                        | did you mean "triangle"?
            export triangle                         | --output
            """)
    void misuseEndsWithStatusTwoAndSaysWhatIsWrong(String line, String words) {
        Cli cli = Cli.run((Object[]) line.split(" ", -1));
        assertThat(cli.status()).isEqualTo(2);
        assertThat(cli.out() + cli.err()).contains(words);
    }

    @Test
    void benchTimesWhatIsValidAndRefusesTheRest() {
        Cli cli = Cli.run("bench", "--json", "--frames", 3, "--mode", "replay", "color-format", "triangle");
        assertThat(cli.status()).isEqualTo(1);
        assertThat(cli.each("status")).containsExactly("errors", "ok");
        JsonObject figures = cli.lines().getLast();
        assertThat(figures.text("mode", "")).isEqualTo("replay");
        assertThat(figures.number("frames", 0)).isEqualTo(3);
        assertThat(figures.number("setupMs", 0)).isPositive();
        assertThat(figures.number("cpuMicros", 0)).isPositive().isLessThanOrEqualTo(figures.number("frameMicros", 0));
    }

    @Test
    void samplesAndTheSchemaPrintWhatCanBeSaved() {
        assertThat(Cli.run("samples").out().lines()).hasSameSizeAs(Samples.all());
        assertThat(Scene.parse(Cli.run("samples", "triangle").out()))
                .isEqualTo(Samples.named("basics/triangle").orElseThrow().scene());
        assertThat(((JsonObject) JsonReader.read(Cli.run("schema").out()))
                        .object("properties")
                        .keys())
                .contains("bundlescope", "setup", "frame");
    }

    /// [Cli] fails on any control code, so what is left to see is that the text got as far as the output.
    @ParameterizedTest
    @ValueSource(strings = {"check", "bench", "compare", "pixel 0 0", "minimize -o OUT", "export -o OUT"})
    void noEscapeCodeOfAFileOrItsNameReachesTheTerminal(String line) throws IOException {
        String code = "\\u001b]0;owned\\u0007\\u009b2J\\r\\u202e";
        Path faulty = Cli.scene(folder.resolve("a\u001b[31m.json"), """
                'title': 'CODE', 'CODE': 1,
                'frame': [{'call': 'device.createShaderModule', 'label': 'CODE', 'code': 'CODE'},
                          {'call': 'device.createCommandEncoder', 'id': 'e', 'label': 'CODE'},
                          {'call': 'e.pushDebugGroup', 'groupLabel': 'CODE'}, {'call': 'e.finish'}]
                """.replace("CODE", code));
        Path unreadable = Cli.scene(folder.resolve("b.json"), "'params': {'" + code + "': {'value': 1}}");
        Path labelled = Files.writeString(
                folder.resolve("c.json"),
                Samples.named("triangle").orElseThrow().text().replace("\"renamed after finish", '"' + code));
        List<String> words = List.of(line.replace("OUT", folder + "/o\u001b[5m").split(" ", -1));

        StringBuilder printed = new StringBuilder();
        for (Path file : List.of(faulty, unreadable, labelled)) {
            for (String form : List.of("--json", "--mode=native")) {
                Cli cli = Cli.run(Stream.concat(
                                Stream.of(words.getFirst(), form, "--frames=1", file),
                                words.stream().skip(1))
                        .toArray());
                printed.append(cli.out()).append(cli.err());
            }
        }
        assertThat(printed).contains("\\u001b]0;owned");
    }
}
