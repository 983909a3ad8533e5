package bundlescope.app.pixel;

import static java.util.Objects.requireNonNull;

import bundlescope.app.cli.ExitStatus;
import bundlescope.app.cli.Gpu;
import bundlescope.app.cli.ReportJson;
import bundlescope.app.cli.RunOptions;
import bundlescope.app.cli.SceneInput;
import bundlescope.app.cli.Terminal;
import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.FrameDebugger;
import bundlescope.debugger.frame.Scratch;
import bundlescope.debugger.pixel.PixelHistory;
import bundlescope.debugger.resource.Surface;
import bundlescope.debugger.text.Words;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.Spelling;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.compile.Program;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.run.Address;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.resource.GpuTextureView;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/// Prints the history of one pixel.
@Command(
        name = "pixel",
        description =
                "Lists each draw of the last frame that covers a pixel, inside bundles too, and what became of it.",
        footer = {
            "  bundlescope pixel bug.json 128 128                  a pixel of the canvas",
            "  bundlescope pixel --texture shadow bug.json 10 20   a texel of another attachment",
            "  bundlescope pixel --json outcomes 128 128"
        })
public final class PixelCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "FILE", description = "A scene, or the name of a sample.")
    private String file = "";

    @Parameters(index = "1", paramLabel = "X", description = "From the left, counted from 0.")
    private int x;

    @Parameters(index = "2", paramLabel = "Y", description = "From the top, counted from 0.")
    private int y;

    @Option(
            names = "--texture",
            paramLabel = "ID",
            description = "The id of a texture or a view, in place of the canvas.")
    private @Nullable String texture;

    @Mixin
    private RunOptions options = new RunOptions();

    @Spec
    private @Nullable CommandSpec spec;

    private record Found(PixelHistory history, boolean isAsExpected) {}

    @Override
    public Integer call() {
        Terminal terminal = Terminal.of(spec);
        var input = new SceneInput(file);
        try (Gpu gpu = options.gpu()) {
            Found found = gpu.run(watch -> find(options.read(input), watch));
            if (options.json()) {
                terminal.json(json(input, found));
            } else {
                print(terminal, input, found);
            }
            return found.isAsExpected() ? ExitStatus.AS_EXPECTED : ExitStatus.NOT_AS_EXPECTED;
        } catch (SceneException trouble) {
            if (options.json()) {
                terminal.json(ReportJson.trouble(input, trouble));
            } else {
                terminal.complain(input.name() + ": " + input.locate(trouble).getMessage());
            }
            return ExitStatus.UNUSABLE;
        }
    }

    private Found find(Scene scene, Gpu.Watch watch) {
        int frames = scene.frame().isEmpty() ? 0 : options.frames().orElse(scene.framesToCheck());
        var progress = new Progress();
        Report report = Check.in(options.mode())
                .frames(frames)
                .cancelledWhen(watch::isCancelled)
                .run(scene, watch.drawingAdapter());
        try (var debugger = new FrameDebugger(Program.compile(scene), watch.drawingAdapter())) {
            watch.frameStarts();
            CapturedFrame frame = debugger.frame(frames - 1, progress);
            return new Found(PixelHistory.of(frame, surface(frame.run()), x, y, progress), report.isAsExpected());
        }
    }

    private Surface surface(Run run) {
        if (texture == null) {
            return Surface.of(run.canvasTexture()
                    .orElseThrow(() -> Scratch.refusal(
                            "The last frame does not draw to the canvas; name a texture with --texture")));
        }
        return switch (run.object(texture).orElse(null)) {
            case GpuTexture found when found.isValid() -> Surface.of(found);
            case GpuTextureView found when found.isValid() -> Surface.of(found, 0);
            case null, default ->
                throw Scratch.refusal("\"" + texture + "\" names no valid texture or view"
                        + Spelling.hint(texture, run.objects().keySet()));
        };
    }

    private JsonObject json(SceneInput input, Found found) {
        PixelHistory history = found.history();
        return ReportJson.head(input, found.isAsExpected() ? "ok" : "errors")
                .with("frame", history.frame())
                .with("history", ReportJson.list(history.entries(), PixelCommand::json))
                .with(
                        "sources",
                        ReportJson.list(
                                history.sources(),
                                source -> JsonObject.EMPTY
                                        .with("texture", source.name())
                                        .with("x", source.x())
                                        .with("y", source.y())));
    }

    private static JsonObject json(PixelHistory.Entry entry) {
        Address step = entry.place().address();
        Address call = entry.place().call();
        JsonObject json = JsonObject.EMPTY
                .with("at", step.at().toString())
                .with("outcome", entry.outcome().id())
                .with("rgba", numbers(entry.rgba()))
                .with("value", entry.value())
                .with("turns", numbers(step.turns()));
        return call == null
                ? json
                : json.with("bundle", requireNonNull(entry.bundle()))
                        .with("executedAt", call.at().toString());
    }

    private static JsonArray numbers(List<Integer> values) {
        return new JsonArray(values.stream().<Json>map(JsonNumber::new).toList());
    }

    private void print(Terminal terminal, SceneInput input, Found found) {
        PixelHistory history = found.history();
        terminal.line("%s: %s the pixel %s, %s in %s"
                .formatted(
                        input.name(),
                        Terminal.count(history.entries().size(), "draw")
                                + (history.entries().size() == 1 ? " covers" : " cover"),
                        x,
                        y,
                        Words.frame(history.frame())));
        for (PixelHistory.Entry entry : history.entries()) {
            Address step = entry.place().address();
            terminal.line("  %-14s  %-20s  %s at %s%s, line %s%s"
                    .formatted(
                            entry.outcome().id(),
                            entry.value(),
                            entry.command(),
                            step.at(),
                            step.turns().isEmpty() ? "" : " " + step.turns(),
                            input.lineOf(step.at()),
                            entry.bundle() == null ? "" : ", in " + entry.bundle()));
        }
        history.sources()
                .forEach(source ->
                        terminal.line("It was made from %s, where the history goes on at %s, %s (see --texture)."
                                .formatted(source.name(), source.x(), source.y())));
        if (!found.isAsExpected()) {
            terminal.line("The scene does not run as it expects; 'bundlescope check' says why.");
        }
    }
}
