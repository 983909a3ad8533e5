package bundlescope.scene.edit;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/// Arithmetic on the pointers of steps. A *place* is a pointer into a list of steps that stands for the gap before
/// that index, so its index may be the list's length.
public final class Places {
    /// The order in which steps first run: `setup`, then `frame`.
    public static final Comparator<Pointer> RUN_ORDER =
            Comparator.comparing(Places::inFrame).thenComparing(Comparator.naturalOrder());

    private Places() {}

    public static boolean inFrame(Pointer at) {
        return at.startsWith(Scene.FRAME);
    }

    public static boolean isBefore(Pointer first, Pointer second) {
        return RUN_ORDER.compare(first, second) < 0;
    }

    public static Pointer after(Pointer step) {
        return step.sibling(step.index() + 1);
    }

    public static Pointer endOf(Scene scene, Pointer list) {
        return list.child(scene.steps(list).size());
    }

    /// Whether `step` has run, in this same pass through its list, whenever `later` runs.
    public static boolean alwaysPrecedes(Pointer step, Pointer later) {
        return later.startsWith(step.parent()) && isBefore(step, later);
    }

    /// The blocks around a step, the outermost first.
    public static List<Step.Block> blocksAround(Scene scene, Pointer step) {
        var blocks = new ArrayList<Step.Block>();
        for (int depth = 2; depth < step.depth(); depth += 2) {
            if (scene.step(step.prefix(depth)).orElse(null) instanceof Step.Block block) {
                blocks.add(block);
            }
        }
        return blocks;
    }

    /// The steps in their order, without any that lies inside another of them.
    public static List<Pointer> outermost(Collection<Pointer> steps) {
        var kept = new ArrayList<Pointer>();
        for (Pointer step : steps.stream().sorted(RUN_ORDER).toList()) {
            if (kept.isEmpty() || !step.startsWith(kept.getLast())) {
                kept.add(step);
            }
        }
        return kept;
    }
}
