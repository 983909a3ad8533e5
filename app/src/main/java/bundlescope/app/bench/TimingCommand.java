package bundlescope.app.bench;

import bundlescope.app.cli.CommandException;
import bundlescope.app.cli.ExitStatus;
import bundlescope.app.cli.Gpu;
import bundlescope.app.cli.ReportJson;
import bundlescope.app.cli.RunOptions;
import bundlescope.app.cli.SceneInput;
import bundlescope.app.cli.Terminal;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.bench.FaultyScene;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.backend.AdapterInfo;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/// What the commands that time scenes have in common: their files and options, and what they say of one that fails.
abstract class TimingCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A scene, a folder of scenes, or the name of a sample.")
    private List<String> files = List.of();

    @Mixin
    RunOptions options = new RunOptions();

    @Spec
    private @Nullable CommandSpec spec;

    /// What is printed of one file, in either form.
    ///
    /// @param text its first line follows the file's name
    record Result(int status, JsonObject json, List<String> text) {}

    /// Times one scene, on the thread that may use the device.
    ///
    /// @throws FaultyScene if it raises an error
    abstract Result time(SceneInput input, Scene scene, Gpu.Watch watch) throws IOException;

    /// The last lines for people, after those of the files.
    List<String> footer(AdapterInfo adapter) {
        return List.of();
    }

    List<SceneInput> inputs() {
        return SceneInput.expand(files);
    }

    @Override
    public Integer call() {
        if (options.frames().orElse(1) == 0) {
            throw new CommandException("--frames must be at least 1 to time anything");
        }
        Terminal terminal = Terminal.of(spec);
        int status = ExitStatus.AS_EXPECTED;
        List<SceneInput> inputs = inputs();
        try (Gpu gpu = options.gpu()) {
            for (SceneInput input : inputs) {
                Result result = attempt(input, gpu);
                if (options.json()) {
                    terminal.json(result.json());
                } else {
                    terminal.line(input.name() + ": " + result.text().getFirst());
                    result.text().stream().skip(1).forEach(terminal::line);
                }
                status = Math.max(status, result.status());
            }
            if (!options.json() && gpu.info().kind() != AdapterInfo.Kind.NONE) {
                footer(gpu.info()).forEach(terminal::line);
            }
        }
        return status;
    }

    private Result attempt(SceneInput input, Gpu gpu) {
        try {
            return gpu.run(watch -> {
                try {
                    return time(input, options.read(input), watch);
                } catch (FaultyScene faulty) {
                    return refused(input, faulty);
                }
            });
        } catch (SceneException trouble) {
            JsonObject json = ReportJson.trouble(input, trouble);
            String text = trouble.kind().status() + ": " + json.text("message", "");
            return new Result(ExitStatus.UNUSABLE, json, List.of(text));
        }
    }

    private static Result refused(SceneInput input, FaultyScene faulty) {
        RunError error = faulty.error();
        String message = faulty.getMessage() + ": line " + input.lineOf(error.at()) + ", at " + error.at() + ": "
                + error.message();
        JsonObject json = ReportJson.head(input, "errors")
                .with("message", message)
                .with("errors", JsonArray.of(ReportJson.error(error)));
        return new Result(ExitStatus.NOT_AS_EXPECTED, json, List.of(message));
    }
}
