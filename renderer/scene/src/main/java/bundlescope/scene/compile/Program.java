package bundlescope.scene.compile;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.SceneLimit;
import bundlescope.scene.Step;
import bundlescope.scene.Warning;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.machine.Instruction;
import bundlescope.scene.machine.Layout;
import bundlescope.scene.machine.Ref;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// A compiled scene. It is immutable, so any number of runs, on any threads, may share one.
///
/// @param sites the steps that are not off, by their numbers
/// @param setupParams the params that setup uses, so that changing one needs a new run
/// @param warnings those that the text alone shows
public record Program(
        Scene scene,
        Instruction setup,
        Instruction frame,
        Layout layout,
        List<Site> sites,
        Set<String> setupParams,
        List<Warning> warnings) {

    /// The picture, the trace and the debugger each ask for the same scene's program.
    private static volatile WeakReference<@Nullable Program> latest = new WeakReference<>(null);

    /// A step as it was compiled.
    ///
    /// @param loops the variables of the loops around it, the outermost first
    /// @param receiver a call's
    /// @param target the id that a call assigns
    public record Site(
            Step step,
            List<String> loops,
            @Nullable Ref receiver,
            @Nullable Ref target) {}

    /// Checks the scene's grammar and compiles it.
    ///
    /// @throws SceneException if the scene breaks the format's grammar, or is too large for the heap
    @SuppressWarnings("ReferenceEquality") // Comparing two large scenes is slow.
    public static Program compile(Scene scene) {
        Program known = latest.get();
        if (known != null && known.scene == scene) {
            return known;
        }
        try {
            Program compiled = new StepCompiler(scene).compile();
            latest = new WeakReference<>(compiled);
            return compiled;
        } catch (OutOfMemoryError _) {
            throw SceneException.unreadable(Pointer.ROOT, SceneLimit.heapRefusal());
        }
    }

    /// The bytes of data that is written out, such as `{"f32": [1, 2]}`.
    ///
    /// @throws SceneException if it is not data, or uses a variable or a block
    public static MemorySegment bytesOf(Json data) {
        return DataCompiler.constant(data, Pointer.ROOT);
    }

    /// Whether setup uses the param, so that a change to it takes a new run and not just the next frame.
    public boolean setupUses(String param) {
        return setupParams.contains(param);
    }
}
