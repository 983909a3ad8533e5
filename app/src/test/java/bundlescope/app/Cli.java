package bundlescope.app;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/// What a command line printed, and its exit status. Making one fails if a stack trace or a control code got out.
public record Cli(int status, String out, String err) {
    public Cli {
        assertThat(out + err)
                .doesNotContainPattern("\\n\\s+at [\\w.$/]+\\(")
                .doesNotContain("a fault in Bundlescope")
                .doesNotContainPattern("[\\p{Cc}\\x{202A}-\\x{202E}&&[^\\t\\n]]");
    }

    /// Runs a command line in this process.
    public static Cli run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                new PrintWriter(out), new PrintWriter(err), words(arguments).toArray(String[]::new));
        return new Cli(status, out.toString(), err.toString());
    }

    /// A command line as a process of its own, with no display.
    public static ProcessBuilder process(List<String> jvmOptions, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-Dorg.lwjgl.system.memoryBackend=ffm",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(jvmOptions);
        command.add(Main.class.getName());
        command.addAll(words(arguments));
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        return process;
    }

    /// Runs a process in a folder, to its end.
    public static Cli finish(ProcessBuilder builder, Path folder) throws IOException, InterruptedException {
        Path out = Files.createTempFile(folder, "out", ".txt");
        Path err = Files.createTempFile(folder, "err", ".txt");
        Process process = builder.directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("the process ends")
                    .isTrue();
            return new Cli(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
    }

    /// Writes a scene whose members are given with single quotes in place of double ones.
    public static Path scene(Path file, String members) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, ("{'bundlescope': 1, " + members + "}").replace('\'', '"'));
    }

    /// Each line of standard output, as JSON.
    public List<JsonObject> lines() {
        return out.lines().map(line -> (JsonObject) JsonReader.read(line)).toList();
    }

    /// The only line of standard output, as JSON.
    public JsonObject line() {
        assertThat(lines()).as(out + err).hasSize(1);
        return lines().getFirst();
    }

    /// One member of each line.
    public List<String> each(String key) {
        return lines().stream().map(line -> line.text(key, "")).toList();
    }

    private static List<String> words(Object... arguments) {
        return Stream.of(arguments).map(String::valueOf).toList();
    }
}
