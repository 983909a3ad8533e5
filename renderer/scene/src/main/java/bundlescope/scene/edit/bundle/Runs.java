package bundlescope.scene.edit.bundle;

import bundlescope.scene.Step;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.List;

/// Splits selected steps into the runs that can each become one bundle.
///
/// What a bundle cannot hold stays in the pass and ends the run before it: a pass-only call, a call on another object,
/// a step that is not selected. A block that holds both kinds is searched for runs of its own.
final class Runs {
    private final Commands pass;
    private final boolean withDebugGroups;
    private final List<List<Step>> found = new ArrayList<>();

    private Runs(Commands pass, boolean withDebugGroups, List<Step> selected) {
        this.pass = pass;
        this.withDebugGroups = withDebugGroups;
        split(selected);
    }

    /// The runs that draw. Debug groups go along, unless one would be opened in a bundle and closed outside it.
    static List<List<Step>> of(Commands pass, List<Step> selected) {
        List<List<Step>> runs = new Runs(pass, true, selected).found;
        return runs.stream().allMatch(pass::balanced) ? runs : new Runs(pass, false, selected).found;
    }

    private void split(List<Step> steps) {
        var run = new ArrayList<Step>();
        for (Step step : steps) {
            boolean fits = Steps.within(List.of(step)).allMatch(this::fits);
            if (!fits || (!run.isEmpty() && !follows(run.getLast().at(), step.at()))) {
                close(run);
            }
            if (fits) {
                run.add(step);
            } else if (!step.off()) {
                split(step.children());
            }
        }
        close(run);
    }

    private void close(List<Step> run) {
        if (pass.draws(run)) {
            found.add(List.copyOf(run));
        }
        run.clear();
    }

    private boolean fits(Step step) {
        if (!(step instanceof Step.Call call)) {
            return step instanceof Step.Block;
        }
        return pass.owns(call)
                && (Slot.isDraw(call)
                        || Slot.setBy(call).isPresent()
                        || call.method().equals("insertDebugMarker")
                        || (withDebugGroups && call.method().endsWith("DebugGroup")));
    }

    private static boolean follows(Pointer previous, Pointer step) {
        return step.equals(previous.sibling(previous.index() + 1));
    }
}
