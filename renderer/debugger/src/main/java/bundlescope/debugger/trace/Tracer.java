package bundlescope.debugger.trace;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.compile.Program;
import bundlescope.scene.run.Run;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.backend.ObservedAdapter;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/// Runs a scene for its trace.
///
/// The run is in replay mode on a back end that does nothing, with the features and limits of the real adapter. No step
/// can depend on what the GPU computes, so it makes the same calls as a run in any mode on that adapter.
public final class Tracer {
    /// The frames that a trace covers however large they are, within [Budget#MOST].
    private static final int LEAST_FRAMES = Scene.DEFAULT_FRAMES;

    private static final int MOST_FRAMES = 1_000;

    private Tracer() {}

    /// @param like gives the features and limits; no device is opened on it
    /// @throws SceneException if the scene asks for a device that the adapter cannot give
    /// @throws CancellationException once `cancelled` holds
    public static Trace trace(Program program, Adapter like, int frames, BooleanSupplier cancelled) {
        return trace(program, like, frames, Map.of(), cancelled);
    }

    /// Traces a run in which the user moves sliders.
    ///
    /// @param paramChanges for a frame, or -1 for setup, the params that take other values as it starts
    public static Trace trace(
            Program program,
            Adapter like,
            int frames,
            Map<Integer, Map<String, Double>> paramChanges,
            BooleanSupplier cancelled) {
        var standIn = StandIn.like(like);
        var budget = new Budget();
        var calls = new CallLog(budget);
        var queue = new QueueLog(calls, budget);
        List<RunError> errors = new ArrayList<>();
        int done = 0;
        boolean whole;
        try (Run run = Run.open(program, new ObservedAdapter(standIn, queue::watch), Mode.REPLAY)) {
            run.observe(calls).cancelWhen(cancelled);
            try {
                paramChanges.getOrDefault(-1, Map.of()).forEach(run::setParam);
                errors.addAll(run.setup().errors());
                while (done < Math.min(frames, MOST_FRAMES) && (done < LEAST_FRAMES || budget.allowsMoreFrames())) {
                    paramChanges.getOrDefault(done++, Map.of()).forEach(run::setParam);
                    errors.addAll(run.frame().errors());
                }
                whole = done >= Math.min(frames, program.scene().framesToCheck());
            } catch (Budget.Exhausted | SceneException _) {
                // The run that this one stands for reports a limit that the scene passes.
                whole = false;
            }
            return new Trace(run, new Trace.Conditions(standIn, paramChanges), calls, queue, errors, done, whole);
        }
    }
}
