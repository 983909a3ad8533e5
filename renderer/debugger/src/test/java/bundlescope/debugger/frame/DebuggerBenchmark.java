package bundlescope.debugger.frame;

import bundlescope.debugger.TestGpu;
import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.pixel.PixelHistory;
import bundlescope.debugger.step.Overlay;
import bundlescope.debugger.step.StepView;
import bundlescope.samples.Sample;
import bundlescope.samples.Samples;
import bundlescope.scene.compile.Program;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;

/// Times a step and a pixel history in the last frame of each 10,000-draw sample, against that sample's frame in
/// replay mode with its picture read back. Medians, once the probes' pipelines are compiled.
public final class DebuggerBenchmark {
    private static final int ROUNDS = 41;

    private DebuggerBenchmark() {}

    public static void main(String[] args) {
        Adapter adapter = TestGpu.adapter();
        for (Sample sample : Samples.inGroup("bench")) {
            Program program = Program.compile(sample.scene());
            try (Run run = Run.open(program, adapter, Mode.REPLAY);
                    var debugger = new FrameDebugger(program, adapter)) {
                run.setup();
                CapturedFrame frame = debugger.frame(2, new Progress());
                List<Integer> draws = CapturedFrames.draws(frame);
                double whole = medianMillis(_ -> {
                    run.frame();
                    run.picture();
                });
                double step = medianMillis(
                        round -> StepView.of(frame, draws.get(draws.size() - 1 - round), null, Overlay.HIGHLIGHT));
                double history = medianMillis(round ->
                        PixelHistory.of(frame, CapturedFrames.canvas(frame), 100 + round, 128, new Progress()));
                System.out.printf(
                        Locale.ROOT,
                        "%-26s frame %6.1f ms, step %.2f frames, pixel history %.1f frames%n",
                        sample.shortName(),
                        whole,
                        step / whole,
                        history / whole);
            }
        }
    }

    private static double medianMillis(IntConsumer work) {
        double[] times = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            work.accept(round);
            times[round] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(times);
        return times[ROUNDS / 2];
    }
}
