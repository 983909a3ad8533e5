package bundlescope.debugger.minimize;

import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.repro.ReproFile;
import bundlescope.debugger.repro.Symptom;
import bundlescope.scene.Scene;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.NullAdapter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/// Finds a small scene that keeps one symptom of a large one.
///
/// Each reduction proposes smaller scenes to a [Search], which keeps those that the [Oracle] accepts. One reduction
/// opens the way for another, so they take turns until none finds anything. Errors and warnings are sought without a
/// GPU wherever they show without one, which makes a try cost about a millisecond.
///
/// @param check how to run a scene: its mode, and the inspector that finds warnings
public record Minimizer(Check check, Adapter adapter, Progress progress) {
    /// @param scene expects the symptom if that is a pixel, or if the original was a repro file
    /// @param tries how many smaller scenes were tried
    public record Result(Scene scene, Symptom symptom, long stepsBefore, long stepsAfter, int tries) {}

    /// @param report the original's, by this check on this adapter
    /// @throws CancellationException if the progress is cancelled
    public Result minimize(Scene original, Report report, Symptom symptom) {
        boolean draws = symptom instanceof Symptom.OfPixel;
        Provenance provenance = new Provenance(original);
        Scene start = ReproFile.expecting(provenance.marked(), List.of());
        Oracle oracle = oracle(start, report, symptom);
        Search search = new Search(start, oracle, progress);

        FewerFrames.cutEnd(search);
        FewerTurns.lowerParams(search);
        if (!draws) {
            FewerSteps.keepRelated(search, oracle::needs);
        }
        Scene before;
        do {
            before = search.best();
            FewerSteps.reduce(search);
            FewerFrames.join(search);
            FewerFrames.cutEnd(search);
            FewerTurns.reduce(search);
            if (!draws) {
                PlainPipelines.reduce(search);
            }
            new LessData(search, !draws).reduce();
        } while (search.best() != before);

        Scene smallest = provenance.unmarked(search.best());
        if (draws || !original.expectations().isEmpty()) {
            smallest = asRepro(smallest, oracle.run(smallest), symptom);
        }
        return new Result(
                smallest,
                symptom,
                original.activeCalls().count(),
                smallest.activeCalls().count(),
                search.tries());
    }

    private Oracle oracle(Scene start, Report report, Symptom symptom) {
        BooleanSupplier cancelled =
                () -> progress.isCancelled() || check.cancelled().getAsBoolean();
        Check plain = Check.in(check.mode()).cancelledWhen(cancelled).reportingTo(check.progress());
        if (symptom instanceof Symptom.OfPixel) {
            return new Oracle(start, report, symptom, plain, adapter);
        }
        Check quick = (symptom instanceof Symptom.OfWarning ? check : plain)
                .withoutPicture()
                .cancelledWhen(cancelled);
        Oracle withoutGpu = new Oracle(start, report, symptom, quick, new NullAdapter());
        return withoutGpu.test(start) ? withoutGpu : new Oracle(start, report, symptom, quick, adapter);
    }

    /// Expects every error, as `check` fails on any other, and of the rest only the symptom.
    private static Scene asRepro(Scene scene, Report report, Symptom symptom) {
        List<Symptom> expected = new ArrayList<>(Symptom.problemsOf(report));
        expected.removeIf(
                found -> found instanceof Symptom.OfWarning && !found.describe().equals(symptom.describe()));
        if (symptom instanceof Symptom.OfPixel) {
            expected.add(symptom);
        }
        return ReproFile.expecting(scene, expected);
    }
}
