package bundlescope.debugger.compare;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.Step;
import bundlescope.scene.bench.FaultyScene;
import bundlescope.scene.compile.Program;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.edit.bundle.BundleInlining;
import bundlescope.scene.edit.bundle.RepeatedDraws;
import bundlescope.scene.edit.bundle.SteadyDraws;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/// The two programs that are compared: the same picture drawn without bundles and with them.
///
/// @param direct runs in direct mode. It is the scene itself, but for one that records bundles as it plays, whose
///     commands are written into the pass: direct mode would not count the work of computing their arguments.
/// @param bundled runs in the other two modes
/// @param whatIf whether the scene has no bundle of its own, so that `bundled` was made from it
/// @param census of `bundled`
/// @param directCalls in a frame of `direct`
public record Rivals(Scene direct, Scene bundled, boolean whatIf, Census census, double directCalls) {
    private static final int MOST_INLINED = 32;

    /// Counts the scene's calls, and bundles its steady draws if it runs no bundle.
    ///
    /// @param like gives the features and limits; no device is opened on it
    /// @throws FaultyScene if the scene raises an error
    /// @throws SceneException if it cannot be run, has no frame, or has nothing to bundle
    public static Rivals of(Scene scene, Adapter like, BooleanSupplier cancelled) {
        Function<Scene, Census> count =
                counted -> Census.of(Program.compile(counted), settledAt(counted), like, cancelled);
        Census own = count.apply(scene);
        if (scene.framesToCheck() == 0) {
            throw new SceneException(SceneException.Kind.FAILED, "The scene has no frame to compare.", Pointer.ROOT);
        }
        if (own.runsBundles()) {
            boolean records = own.recordedAgain() > 0 && !RepeatedDraws.isCapture(scene);
            return new Rivals(records ? inlined(scene) : scene, scene, false, own, own.directCalls());
        }
        try {
            Scene bundled = SteadyDraws.bundle(scene, cancelled);
            Census census = count.apply(bundled);
            if (!census.runsBundles()) {
                throw nothingToBundle("With these params, no draw stays the same from frame to frame.", Pointer.ROOT);
            }
            return new Rivals(scene, bundled, true, census, own.directCalls());
        } catch (EditDeclined declined) {
            throw nothingToBundle(declined.getMessage(), declined.at());
        } catch (FaultyScene faulty) {
            throw nothingToBundle(
                    "Recorded in setup, its draws raise an error: "
                            + faulty.error().message(),
                    Pointer.ROOT);
        }
    }

    /// The program that a mode runs.
    public Scene in(Mode mode) {
        return mode == Mode.DIRECT ? direct : bundled;
    }

    /// The first frame that is like those of a program that has run for a while. Frame 0 often loads, and so may any
    /// frame of a capture but its last.
    static int settledAt(Scene scene) {
        int length = scene.frames().orElse(Integer.MAX_VALUE);
        return Math.max(0, RepeatedDraws.isCapture(scene) ? length - 1 : Math.min(1, length - 1));
    }

    /// The scene with the commands of its bundles written into its passes, as far as that keeps the picture.
    static Scene inlined(Scene scene) {
        Scene result = scene;
        List<Step.Call> executions = executionsIn(scene);
        // From the last to the first, so that those before keep their number.
        for (int number = Math.min(executions.size(), MOST_INLINED) - 1; number >= 0; number--) {
            result = inlined(result, executionsIn(result).get(number).at());
        }
        return result;
    }

    private static Scene inlined(Scene scene, Pointer execution) {
        try {
            return BundleInlining.inline(Outline.of(scene), execution).scene();
        } catch (EditDeclined _) {
            return scene;
        }
    }

    private static List<Step.Call> executionsIn(Scene scene) {
        return Steps.activeCalls(scene.frame())
                .filter(call -> call.method().equals("executeBundles"))
                .toList();
    }

    private static SceneException nothingToBundle(String reason, Pointer at) {
        return new SceneException(SceneException.Kind.FAILED, "There is nothing to bundle. " + reason, at);
    }
}
