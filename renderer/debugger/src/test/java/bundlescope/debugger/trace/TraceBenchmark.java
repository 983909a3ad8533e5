package bundlescope.debugger.trace;

import bundlescope.debugger.Sketch;
import bundlescope.debugger.bundle.BundleIndex;
import bundlescope.debugger.bundle.Inspection;
import bundlescope.debugger.timeline.Lane;
import bundlescope.debugger.warning.WarningRule;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.compile.Program;
import bundlescope.webgpu.backend.NullAdapter;
import java.lang.management.ManagementFactory;
import java.util.function.Supplier;

/// The CPU time of what the Problems, Bundle and Timeline panes do off the FX thread, the best of three rounds. The
/// scenes are the 10,000-draw samples, 10,000 bundles, and a bundle of 100,000 commands that is recorded twice.
public final class TraceBenchmark {
    private static final int WINDOW_FRAMES = 120;
    private static final int ROUNDS = 3;

    private TraceBenchmark() {}

    public static void main(String[] args) {
        System.out.println(
                "Goals: a trace with its warnings under 1,000 ms; inspecting a bundle, and the lanes, under 100 ms.");
        Samples.all().stream()
                .filter(sample -> sample.name().startsWith("bench/"))
                .forEach(sample -> time(sample.name(), sample.scene()));
        time("10,000 bundles", Sketch.of("", """
        repeat 10000 {
          DRAWS u
          b[i] = r.finish
        }
        frame:
        MOVE u
        RUN {repeat: 10000, do: ['b[i]']}""").broken());
        time("100,000 commands", Sketch.of("", """
        frame:
        if frame < 2 {
          DRAWS u
          repeat 50000 {
            r.setBindGroup index: 0, bindGroup: 'uGroup', dynamicOffsets: ['(i + frame) % 4 * 256']
            r.draw vertexCount: 3
          }
          b = r.finish
        }
        MOVE u
        RUN 'b'""").broken());
    }

    private static void time(String name, Scene scene) {
        Program program = Program.compile(scene);
        var line = new StringBuilder(name + ":");
        Trace trace = best(line, "trace", () -> Tracer.trace(program, new NullAdapter(), WINDOW_FRAMES, () -> false));
        best(line, "warnings", () -> WarningRule.findAll(trace));
        BundleIndex index = best(line, "index", () -> new BundleIndex(trace));
        if (!trace.bundles().isEmpty()) {
            best(
                    line,
                    "inspect",
                    () -> Inspection.of(trace, index, trace.bundles().getLast()));
        }
        best(
                line,
                "lanes",
                () -> index.lineages().stream()
                        .map(lineage -> Lane.ofBundle(trace, lineage))
                        .toList());
        System.out.println(line + " " + trace.frames() + " frames traced");
    }

    private static <T> T best(StringBuilder line, String what, Supplier<T> work) {
        T result = null;
        long least = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            result = work.get();
            least = Math.min(least, ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start);
        }
        line.append(" %s %d ms,".formatted(what, least / 1_000_000));
        return result;
    }
}
