package bundlescope.scene.edit.bundle;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.EditDeclined;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.Rewrite;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/// "What if bundled?": records the draws that stay the same from frame to frame as bundles, and keeps the picture.
///
/// In a written scene those are the longest stretches of a pass that [BundleRecording] accepts, so loops stay loops
/// and params stay params. A capture has a copy of each draw for each frame, which [RepeatedDraws] matches up.
public final class SteadyDraws {
    private final Outline outline;
    private final Commands pass;
    private final BooleanSupplier cancelled;
    private final List<EditDeclined> obstacles;
    private final List<Pointer> steady = new ArrayList<>();

    private SteadyDraws(Outline outline, Definition pass, BooleanSupplier cancelled, List<EditDeclined> obstacles) {
        this.outline = outline;
        this.pass = new Commands(outline.scene(), pass);
        this.cancelled = cancelled;
        this.obstacles = obstacles;
    }

    /// The scene with its steady draws in bundles.
    ///
    /// @throws EditDeclined if it has none, with the first thing that stands in the way
    /// @throws CancellationException once `cancelled` holds
    public static Scene bundle(Scene scene, BooleanSupplier cancelled) {
        if (RepeatedDraws.isCapture(scene)) {
            return RepeatedDraws.bundle(Outline.of(scene));
        }
        var obstacles = new ArrayList<EditDeclined>();
        Outline outline = Outline.of(scene);
        for (int number = 0; number < passesOf(outline).size(); number++) {
            Outline tidied = Outline.of(writesFirst(outline, passesOf(outline).get(number)));
            Definition pass = passesOf(tidied).get(number);
            List<Pointer> steady = new SteadyDraws(tidied, pass, cancelled, obstacles).search();
            try {
                if (!steady.isEmpty()) {
                    outline = Outline.of(BundleRecording.record(tidied, steady).scene());
                }
            } catch (EditDeclined obstacle) {
                obstacles.add(obstacle);
            }
        }
        if (outline.scene().equals(scene)) {
            throw obstacles.isEmpty() ? new EditDeclined("The frame has no draw to bundle.") : obstacles.getFirst();
        }
        return outline.scene();
    }

    /// The render passes that begin in the frame.
    static List<Definition> passesOf(Outline outline) {
        return outline.definitions().stream()
                .filter(made ->
                        made.type() == ObjectType.RENDER_PASS_ENCODER && made.active() && Places.inFrame(made.at()))
                .toList();
    }

    /// Moves the queue's writes ahead of the commands that they stand among, where each would end a bundle. A loop
    /// with both becomes two loops. That changes nothing, as no command runs before the submit.
    private static Scene writesFirst(Outline outline, Definition encoder) {
        var pass = new Commands(outline.scene(), encoder);
        var rewrite = new Rewrite(outline.scene());
        pass.body().ifPresent(body -> writesFirst(body, pass, rewrite));
        return rewrite.apply().scene();
    }

    private static void writesFirst(List<Step> steps, Commands pass, Rewrite rewrite) {
        Pointer start = null;
        for (Step step : steps) {
            if (Steps.anyActive(step, call -> !pass.owns(call) && !isWrite(call))) {
                start = null;
                if (step instanceof Step.Block block) {
                    listsOf(block).forEach(list -> writesFirst(list, pass, rewrite));
                }
                continue;
            }
            start = start == null ? step.at() : start;
            if (Steps.anyActive(step, SteadyDraws::isWrite)) {
                rewrite.insert(start, Steps.mapCalls(List.of(step), call -> isWrite(call) ? call.json() : null));
                List<Json> rest = Steps.mapCalls(List.of(step), call -> isWrite(call) ? null : call.json());
                rewrite.remove(step.at()).insert(step.at(), rest);
            }
        }
    }

    private static boolean isWrite(Step.Call call) {
        return call.receiver().equals("queue") && call.method().startsWith("write");
    }

    private static List<List<Step>> listsOf(Step.Block block) {
        return block instanceof Step.Branch branch ? List.of(branch.body(), branch.otherwise()) : List.of(block.body());
    }

    private List<Pointer> search() {
        Pointer begin = pass.encoder().at();
        List<Step> list = outline.scene().steps(begin.parent());
        search(pass.body().orElseGet(() -> list.subList(begin.index() + 1, list.size())));
        return steady;
    }

    /// Takes the longest stretch that can be recorded, and goes on after it. A stretch ends with a step that draws.
    private void search(List<Step> steps) {
        int[] ends = IntStream.rangeClosed(1, steps.size())
                .filter(end -> pass.draws(steps.subList(end - 1, end)))
                .toArray();
        for (int first = 0; first < ends.length; ) {
            int start = first == 0 ? 0 : ends[first - 1];
            int taken = longest(ends.length - first, stretchesFrom(steps, start, ends, first));
            if (taken > 0) {
                steps.subList(start, ends[first + taken - 1]).forEach(step -> steady.add(step.at()));
            } else if (steps.get(ends[first] - 1) instanceof Step.Block block) {
                listsOf(block).forEach(this::search);
            }
            first += Math.max(1, taken);
        }
    }

    private IntPredicate stretchesFrom(List<Step> steps, int start, int[] ends, int first) {
        return count -> canRecord(steps.subList(start, ends[first + count - 1]));
    }

    /// The greatest count up to `most` that passes, or 0, where all below one that passes do too.
    private static int longest(int most, IntPredicate passes) {
        int low = 0;
        int high = most;
        while (low < high) {
            // It doubles before it halves, as a try costs more the longer it is.
            int tried = Math.min(2 * low + 1, (low + high + 1) >>> 1);
            if (passes.test(tried)) {
                low = tried;
            } else {
                high = tried - 1;
            }
        }
        return low;
    }

    private boolean canRecord(List<Step> stretch) {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        try {
            BundleRecording.record(outline, stretch.stream().map(Step::at).toList());
            return true;
        } catch (EditDeclined obstacle) {
            obstacles.add(obstacle);
            return false;
        }
    }
}
