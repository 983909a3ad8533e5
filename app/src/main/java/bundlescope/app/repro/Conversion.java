package bundlescope.app.repro;

import bundlescope.app.cli.CommandException;
import bundlescope.app.cli.ExitStatus;
import bundlescope.app.cli.RunOptions;
import bundlescope.app.cli.SceneInput;
import bundlescope.app.cli.Terminal;
import bundlescope.debugger.repro.Sighting;
import bundlescope.scene.AtomicFile;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/// A command that makes one new file from one scene, and leaves the scene's own file untouched.
abstract class Conversion implements Callable<Integer> {
    /// @param sentence for people
    /// @param details the members of the JSON line beside `file`, `status` and `output`
    record Outcome(String sentence, JsonObject details) {}

    @Parameters(paramLabel = "FILE", description = "A scene, or the name of a sample.")
    private String file = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "The file to write.")
    private @Nullable Path output;

    @Mixin
    RunOptions options = new RunOptions();

    @Spec
    private @Nullable CommandSpec spec;

    /// @param scene with the values of `--set` and the length of `--frames`
    /// @throws SceneException if the scene cannot be used
    abstract Outcome convert(Scene scene, Path target) throws IOException;

    @Override
    public Integer call() {
        Terminal terminal = Terminal.of(spec);
        SceneInput input = new SceneInput(file);
        Path target = Objects.requireNonNull(output);
        JsonObject line = JsonObject.EMPTY.with("file", file);
        try {
            checkTarget(input, target);
            Outcome outcome = convert(read(input), target);
            if (options.json()) {
                var members = line.with("status", "ok")
                        .with("output", target.toString())
                        .toMap();
                members.putAll(outcome.details().toMap());
                terminal.json(JsonObject.of(members));
            } else {
                terminal.line(target + ": " + outcome.sentence());
            }
            return ExitStatus.AS_EXPECTED;
        } catch (SceneException trouble) {
            String message = String.valueOf(input.locate(trouble).getMessage());
            if (options.json()) {
                terminal.json(line.with("status", trouble.kind().status()).with("message", message));
            } else {
                terminal.complain(file + ": " + message);
            }
            return ExitStatus.UNUSABLE;
        } catch (IOException e) {
            throw new CommandException("cannot write " + target + ": " + AtomicFile.explain(e));
        }
    }

    private Scene read(SceneInput input) {
        Scene scene = options.read(input);
        return options.frames().isEmpty()
                ? scene
                : scene.replace(Sighting.FRAMES, Json.of(options.frames().getAsInt()));
    }

    /// Before the work, which may take minutes.
    private static void checkTarget(SceneInput input, Path target) throws IOException {
        if (Files.exists(target)
                && input.file().isPresent()
                && Files.isSameFile(input.file().get(), target)) {
            throw new CommandException("the output would overwrite " + input.name() + "; choose another file");
        }
        Path folder = target.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw new CommandException("cannot write " + target + ": there is no folder " + folder);
        }
    }
}
