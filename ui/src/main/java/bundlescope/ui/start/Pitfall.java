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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A sample that goes wrong without an error, and the same sample mended.
record Pitfall(SampleScene broken, SampleScene fixed) {
    private static final String FIXED = "-fixed";

    /// A step that only one of the two has, or that each has in another place.
    record Change(
            String text,
            @Nullable Pointer inBroken,
            @Nullable Pointer inFixed) {}

    /// The pitfall that a sample is one half of.
    static Optional<Pitfall> of(Workspace workspace, String sample) {
        String stem = sample.endsWith(FIXED) ? sample.substring(0, sample.length() - FIXED.length()) : sample;
        return workspace
                .sample(stem)
                .flatMap(broken -> workspace.sample(stem + FIXED).map(fixed -> new Pitfall(broken, fixed)));
    }

    /// What the fix takes away, adds and moves, in the order of the steps.
    List<Change> changes() {
        List<Change> gone = steps(broken)
                .map(step -> new Change(describe(step), step.at(), null))
                .toList();
        List<Change> come = steps(fixed)
                .map(step -> new Change(describe(step), null, step.at()))
                .toList();
        var changes = new ArrayList<Change>();
        for (var delta :
                DiffUtils.diff(gone, come, (a, b) -> a.text().equals(b.text())).getDeltas()) {
            delta.getSource().getLines().forEach(change -> add(change, changes));
            delta.getTarget().getLines().forEach(change -> add(change, changes));
        }
        return changes;
    }

    /// A step that goes in one place and comes in another has moved.
    private static void add(Change change, List<Change> changes) {
        for (int index = 0; index < changes.size(); index++) {
            Change earlier = changes.get(index);
            Change gone = change.inFixed() == null ? change : earlier;
            Change come = change.inFixed() == null ? earlier : change;
            if (gone.inFixed() == null && come.inBroken() == null && gone.text().equals(come.text())) {
                changes.set(index, new Change(change.text(), gone.inBroken(), come.inFixed()));
                return;
            }
        }
        changes.add(change);
    }

    private static Stream<Step> steps(SampleScene sample) {
        return sample.loader().get().allSteps();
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
