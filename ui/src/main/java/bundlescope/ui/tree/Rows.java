package bundlescope.ui.tree;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Places;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// Every row of a scene's tree, in order.
///
/// A `TreeView` walks its items to find a row, which stalls at ten thousand. Here the tree is one flat list in which
/// each row knows where its descendants end, so folding is skipping and finding a step is a binary search.
/// The steps from the beginning of a pass or bundle to its end are siblings in the file, and shown under the first.
final class Rows {
    static final String SETTINGS_FOLD = "settings";
    private static final List<String> SETTINGS = List.of("canvas", "device", "params");
    private static final int FIRST_LIST = SETTINGS.size() + 1;

    private final Outline outline;
    private final List<Row> all = new ArrayList<>();
    private final Map<String, Integer> foldsNamed = new HashMap<>();

    Rows(Outline outline) {
        this.outline = outline;
        Row scene = add(Row.Kind.SETTINGS, Pointer.ROOT, null, null);
        SETTINGS.forEach(key -> add(Row.Kind.SETTINGS, Pointer.ROOT.child(key), scene, null));
        scene.open(SETTINGS_FOLD, null);
        scene.close(all.size());
        addList(Scene.SETUP, null);
        addList(Scene.FRAME, null);
    }

    Outline outline() {
        return outline;
    }

    List<Row> all() {
        return all;
    }

    /// The row of the step or setting that a pointer names or lies in.
    Optional<Row> find(Pointer at) {
        if (!at.startsWith(Scene.SETUP) && !at.startsWith(Scene.FRAME)) {
            return Optional.of(all.get(SETTINGS.indexOf(at.prefix(1).key()) + 1));
        }
        int low = FIRST_LIST;
        int high = all.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (Places.isBefore(at, all.get(middle).at())) {
                high = middle - 1;
            } else {
                low = middle;
            }
        }
        return Optional.of(all.get(low)).filter(row -> at.startsWith(row.at()));
    }

    private void addList(Pointer list, @Nullable Row parent) {
        Row row = add(Row.Kind.LIST, list, parent, null);
        open(row, list.key(), null);
        addSteps(outline.scene().steps(list), row);
        row.close(all.size());
    }

    private void addSteps(List<Step> steps, Row parent) {
        int next = 0;
        while (next < steps.size()) {
            Step step = steps.get(next++);
            Row row = add(Row.Kind.STEP, step.at(), parent, step);
            Definition made = outline.definedAt(step.at()).orElse(null);
            if (step instanceof Step.Block block) {
                addBlock(block, row);
            } else if (made != null) {
                int length = made.groupEnd()
                        .map(end -> end.index() - step.at().index())
                        .orElse(0);
                if (length > 0 && next + length <= steps.size()) {
                    open(row, made.id(), made);
                    addSteps(steps.subList(next, next + length), row);
                    next += length;
                }
            }
            row.close(all.size());
        }
    }

    private void addBlock(Step.Block block, Row row) {
        open(row, block instanceof Step.Repeat ? "repeat" : "if", null);
        addSteps(block.body(), row);
        if (block instanceof Step.Branch && block.json().has("else")) {
            addList(block.at().child("else"), row);
        }
    }

    private void open(Row row, String name, @Nullable Definition group) {
        row.open(name + " " + foldsNamed.merge(name, 1, Integer::sum), group);
    }

    private Row add(Row.Kind kind, Pointer at, @Nullable Row parent, @Nullable Step step) {
        var row = new Row(kind, at, all.size(), parent, step);
        all.add(row);
        return row;
    }
}
