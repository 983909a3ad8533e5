package bundlescope.debugger.compare;

import bundlescope.debugger.engine.Cue;
import bundlescope.debugger.engine.FrameCost;
import bundlescope.debugger.engine.Player;
import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.engine.Shot;
import bundlescope.scene.Scene;
import bundlescope.scene.run.Picture;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Plays a scene without bundles and with them in step, for their pictures and their costs. Use it on the engine's
/// thread.
public final class Twins implements AutoCloseable {
    private final Player direct = new Player(true);
    private final Player bundled = new Player(true);

    /// The same frame of both.
    ///
    /// @param costs of the bundled side's frames
    /// @param differing how many pixels differ
    public record Pair(Shot direct, Shot bundled, List<FrameCost> costs, long differing) {}

    /// Brings both as near to a frame as one slice of time allows.
    ///
    /// @param mode of the bundled side
    public Pair play(Adapter adapter, Scene without, Scene with, Mode mode, int frame, Progress progress) {
        Shot left = direct.play(adapter, new Cue(without, Map.of(), Mode.DIRECT, 0, OptionalInt.of(frame)), progress);
        var cue = new Cue(with, Map.of(), mode, 0, OptionalInt.of(left.frame()));
        var costs = new ArrayList<FrameCost>();
        Shot right;
        do {
            right = bundled.play(adapter, cue, progress);
            costs.addAll(right.costs());
        } while (!right.arrived());
        return new Pair(left, right, costs, differing(left.picture(), right.picture()));
    }

    @Override
    public void close() {
        direct.close();
        bundled.close();
    }

    static long differing(@Nullable Picture left, @Nullable Picture right) {
        if (Objects.equals(left, right)) {
            return 0;
        }
        int[] a = left == null ? new int[0] : left.argb();
        int[] b = right == null ? new int[0] : right.argb();
        return left == null || right == null || left.width() != right.width() || a.length != b.length
                ? Math.max(a.length, b.length)
                : IntStream.range(0, a.length).filter(i -> a[i] != b[i]).count();
    }
}
