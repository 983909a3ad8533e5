package bundlescope.app.bench;

import bundlescope.app.cli.ExitStatus;
import bundlescope.app.cli.Gpu;
import bundlescope.app.cli.ReportJson;
import bundlescope.app.cli.SceneInput;
import bundlescope.scene.Scene;
import bundlescope.scene.bench.Benchmark;
import bundlescope.scene.bench.Figures;
import bundlescope.scene.json.JsonObject;
import bundlescope.webgpu.backend.AdapterInfo;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;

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
public final class BenchCommand extends TimingCommand {
    @Override
    Result time(SceneInput input, Scene scene, Gpu.Watch watch) {
        Benchmark benchmark = new Benchmark(watch.drawingAdapter(), options.mode(), watch::isCancelled);
        return timed(
                input,
                benchmark.measure(scene, options.frames()),
                watch.adapter().info());
    }

    @Override
    List<String> footer(AdapterInfo adapter) {
        boolean software = adapter.kind() == AdapterInfo.Kind.SOFTWARE;
        return List.of("In " + options.mode().idlName() + " mode on " + adapter.name()
                + (software ? ", a software rasterizer, whose frame times say little about a GPU." : "."));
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
        return new Result(ExitStatus.AS_EXPECTED, json, List.of(text));
    }

    private static double rounded(double figure) {
        return Math.rint(figure * 10) / 10;
    }
}
