package bundlescope.debugger.browser;

import bundlescope.debugger.TestGpu;
import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.minimize.Minimizer;
import bundlescope.debugger.repro.Symptom;
import bundlescope.scene.Scene;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.webgpu.type.Mode;
import java.util.function.Function;

/// Times minimising a three.js capture of about 2,500 steps: with each [PlantedMistake], and to one pixel of a box.
/// A time includes the first run of the whole capture.
public final class MinimizeBenchmark {
    private MinimizeBenchmark() {}

    public static void main(String[] args) throws Exception {
        Scene capture = Captured.scene(PlantedMistake.PAGE);
        for (PlantedMistake mistake : PlantedMistake.values()) {
            time(
                    mistake.name(),
                    mistake.in(capture),
                    report -> Symptom.problemsOf(report).getFirst());
        }
        time(
                "PIXEL",
                capture,
                report -> Symptom.OfPixel.in(report.picture(), 160, 120).orElseThrow());
        System.exit(0);
    }

    private static void time(String name, Scene scene, Function<Report, Symptom> choice) {
        long start = System.nanoTime();
        Check check = Check.in(Mode.NATIVE);
        Report report = check.run(scene, TestGpu.adapter());
        var result =
                new Minimizer(check, TestGpu.adapter(), new Progress()).minimize(scene, report, choice.apply(report));
        System.out.printf(
                "%-26s %,d -> %3d steps, %,5d tries, %5.1f s  %s%n",
                name,
                result.stepsBefore(),
                result.stepsAfter(),
                result.tries(),
                (System.nanoTime() - start) / 1e9,
                result.symptom().describe());
    }
}
