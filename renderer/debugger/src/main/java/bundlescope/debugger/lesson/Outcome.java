package bundlescope.debugger.lesson;

import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.Tracer;
import bundlescope.scene.Scene;
import bundlescope.scene.compile.Program;
import bundlescope.scene.run.Picture;
import bundlescope.scene.run.Read;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/// What came of running a scene for a few frames.
///
/// @param pictures of each frame that asked for the canvas; none on an adapter that draws nothing
record Outcome(Trace trace, MadeObjects made, List<Read> reads, List<Picture> pictures) {
    static Outcome of(Scene scene, int frames, Adapter adapter, BooleanSupplier cancelled) {
        Program program = Program.compile(scene);
        var made = new MadeObjects();
        List<Picture> pictures = new ArrayList<>();
        try (Run run = Run.open(program, adapter, Mode.REPLAY).observe(made).cancelWhen(cancelled)) {
            List<Read> reads = new ArrayList<>(run.setup().reads());
            while (run.nextFrame() < frames) {
                reads.addAll(run.frame().reads());
                run.picture().ifPresent(pictures::add);
            }
            return new Outcome(Tracer.trace(program, adapter, frames, cancelled), made, reads, pictures);
        }
    }

    /// The commands of the render passes that the last frame submitted.
    Stream<RenderCommand> lastFrame() {
        return trace.passes().stream()
                .filter(pass -> pass.frame() == trace.frames() - 1)
                .flatMap(pass -> pass.command().commands().asList().stream());
    }

    /// The bundles that they execute.
    Stream<GpuRenderBundle> lastBundles() {
        return lastFrame()
                .flatMap(command ->
                        command instanceof RenderCommand.ExecuteBundles call ? Stream.of(call.bundles()) : Stream.of());
    }
}
