package bundlescope.ui.workspace;

import bundlescope.debugger.engine.Cue;
import bundlescope.debugger.engine.FrameCost;
import bundlescope.debugger.engine.Player;
import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.engine.Shot;
import bundlescope.debugger.engine.WarmUp;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// The engine's side of playback: a player that is shown, and one for each other mode that is timed beside it.
final class Projector {
    /// A shot, the costs of the other modes, and how long it all took.
    record Showing(Cue cue, Shot shot, Map<Mode, List<FrameCost>> otherCosts, long nanos) {}

    private final WarmUp warmUp = new WarmUp();
    private final Player shown = new Player(true);
    private final Map<Mode, Player> timed = new EnumMap<>(Mode.class);

    Showing show(Adapter adapter, Cue cue, boolean allModes, Progress progress) {
        if (cue.frame().isEmpty()) {
            warmUp.run(adapter, cue.mode());
        }
        long start = System.nanoTime();
        Shot shot = shown.play(adapter, cue, progress);
        var otherCosts = new EnumMap<Mode, List<FrameCost>>(Mode.class);
        for (Mode mode : Mode.values()) {
            Player player = timed.computeIfAbsent(mode, _ -> new Player(false));
            if (!allModes || mode == cue.mode()) {
                player.close();
            } else if (cue.frame().isEmpty()) {
                otherCosts.put(
                        mode, player.play(adapter, cue.nextIn(mode), progress).costs());
            }
        }
        return new Showing(cue, shot, otherCosts, System.nanoTime() - start);
    }

    Optional<Run> shownRun() {
        return shown.run();
    }

    void close() {
        warmUp.close();
        shown.close();
        timed.values().forEach(Player::close);
    }
}
