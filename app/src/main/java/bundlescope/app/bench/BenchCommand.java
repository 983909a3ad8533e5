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
import bundlescope.scene.bench.Benchmark;
import bundlescope.scene.bench.FaultyScene;
import bundlescope.scene.bench.Figures;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.backend.AdapterInfo;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/// Times the frames of scenes.
@Command(
        name = "bench",
        description = {
            "Warms up, then gives the median CPU time and frame time of 100 frames, or of --frames.",
            "Each frame starts with the GPU idle. A scene with errors is not timed."
        },
        footer = {
            "  bundlescope bench meshes                       time a sample",
            "  bundlescope bench --mode direct meshes         time it as if it had no bundles",
            "  bundlescope bench --json --set draws=100000 bench"
        })
public final class BenchCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A scene, a folder of scenes, or the name of a sample.")
    private List<String> files = List.of();

    @Mixin
    private RunOptions options = new RunOptions();

    @Spec
    private @Nullable CommandSpec spec;

    /// What is printed of one file, in either form.
    private record Result(int status, JsonObject json, String text) {}

    @Override
    public Integer call() {
        if (options.frames().orElse(1) == 0) {
            throw new CommandException("--frames must be at least 1 to time anything");
        }
        Terminal terminal = Terminal.of(spec);
        int status = ExitStatus.AS_EXPECTED;
        try (Gpu gpu = options.gpu()) {
            for (SceneInput input : SceneInput.expand(files)) {
                Result result = bench(input, gpu);
                if (options.json()) {
                    terminal.json(result.json());
                } else {
                    terminal.line(input.name() + ": " + result.text());
                }
                status = Math.max(status, result.status());
            }
            if (!options.json() && gpu.info().kind() != AdapterInfo.Kind.NONE) {
                boolean software = gpu.info().kind() == AdapterInfo.Kind.SOFTWARE;
                terminal.line("In " + options.mode().idlName() + " mode on "
                        + gpu.info().name()
                        + (software ? ", a software rasterizer, whose frame times say little about a GPU." : "."));
            }
        }
        return status;
    }

    private Result bench(SceneInput input, Gpu gpu) {
        try {
            return gpu.run(watch -> {
                Scene scene = options.read(input);
                Benchmark benchmark = new Benchmark(watch.drawingAdapter(), options.mode(), watch::isCancelled);
                try {
                    return timed(input, benchmark.measure(scene, options.frames()), gpu.info());
                } catch (FaultyScene faulty) {
                    return refused(input, faulty);
                }
            });
        } catch (SceneException trouble) {
            JsonObject json = ReportJson.trouble(input, trouble);
            return new Result(ExitStatus.UNUSABLE, json, trouble.kind().status() + ": " + json.text("message", ""));
        }
    }

    private Result timed(SceneInput input, Figures figures, AdapterInfo adapter) {
        JsonObject json = ReportJson.head(input, "ok")
                .with("mode", options.mode().idlName())
                .with("adapter", adapter.name())
                .with("frames", figures.frames())
                .with("setupMs", rounded(figures.setupMs()))
                .with("cpuMicros", rounded(figures.cpuMicros()))
                .with("frameMicros", rounded(figures.frameMicros()))
                .with("stepMicros", rounded(figures.stepMicros()))
                .with("recordMicros", rounded(figures.recordMicros()))
                .with("submitMicros", rounded(figures.submitMicros()));
        String text = String.format(
                Locale.ROOT,
                "CPU %,.1f µs a frame (steps %,.1f, recording %,.1f, submit %,.1f), frame %,.1f µs, setup %,.1f ms",
                figures.cpuMicros(),
                figures.stepMicros(),
                figures.recordMicros(),
                figures.submitMicros(),
                figures.frameMicros(),
                figures.setupMs());
        return new Result(ExitStatus.AS_EXPECTED, json, text);
    }

    private static Result refused(SceneInput input, FaultyScene faulty) {
        RunError error = faulty.error();
        String message = faulty.getMessage() + ": line " + input.lineOf(error.at()) + ", at " + error.at() + ": "
                + error.message();
        JsonObject json = ReportJson.head(input, "errors")
                .with("message", message)
                .with("errors", JsonArray.of(ReportJson.error(error)));
        return new Result(ExitStatus.NOT_AS_EXPECTED, json, message);
    }

    private static double rounded(double figure) {
        return Math.rint(figure * 10) / 10;
    }
}
