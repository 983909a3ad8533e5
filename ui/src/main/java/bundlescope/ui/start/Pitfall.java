package bundlescope.ui.start;

import bundlescope.scene.Step;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Workspace;
import com.github.difflib.DiffUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/// A sample that goes wrong without an error, and the same sample mended.
record Pitfall(SampleScene broken, SampleScene fixed) {
    private static final String FIXED = "-fixed";

    /// A step that only one of the two has.
    ///
    /// @param at its place in that one
    record Change(boolean added, Pointer at, String text) {}

    /// The pitfall that a sample is one half of.
    static Optional<Pitfall> of(Workspace workspace, String sample) {
        String stem = sample.endsWith(FIXED) ? sample.substring(0, sample.length() - FIXED.length()) : sample;
        return workspace
                .sample(stem)
                .flatMap(broken -> workspace.sample(stem + FIXED).map(fixed -> new Pitfall(broken, fixed)));
    }

    /// What the fix takes away and adds, in the order of the steps.
    List<Change> changes() {
        List<Change> before = steps(broken, false);
        List<Change> after = steps(fixed, true);
        var changes = new ArrayList<Change>();
        for (var delta : DiffUtils.diff(before, after, (a, b) -> a.text().equals(b.text()))
                .getDeltas()) {
            changes.addAll(delta.getSource().getLines());
            changes.addAll(delta.getTarget().getLines());
        }
        return changes;
    }

    private static List<Change> steps(SampleScene sample, boolean added) {
        return sample.loader()
                .get()
                .allSteps()
                .map(step -> new Change(added, step.at(), describe(step)))
                .toList();
    }

    private static String describe(Step step) {
        return switch (step) {
            case Step.Call call -> {
                var arguments = new StringJoiner(", ", "(", ")");
                call.json().forEach((key, value) -> {
                    if (!Step.RESERVED_KEYS.contains(key)) {
                        arguments.add(key + ": " + plain(value));
                    }
                });
                yield call.id().map(id -> id + " = ").orElse("") + call.receiver() + "." + call.method() + arguments;
            }
            case Step.Repeat repeat -> "repeat " + plain(repeat.count()) + " as " + repeat.variable();
            case Step.Branch branch -> "if " + plain(branch.test());
            case Step.Other other -> plain(other.json());
        };
    }

    private static String plain(Json value) {
        return value.toString().replace("\"", "");
    }
}
