package bundlescope.ui.tree;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.insert.Offers;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.editing.Editing;
import bundlescope.ui.editing.Worker;
import bundlescope.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/// The rows of the command tree that are not folded away, their marks, and the places between them.
final class TreeModel {
    /// A pass, bundle or block with more rows than this starts folded.
    private static final int LONG_FOLD = 200;

    private final Editing editing;
    private final Worker worker = new Worker();
    private final Map<String, Boolean> folded = new HashMap<>();
    private final ReadOnlyObjectWrapper<List<Row>> visible = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Map<Integer, RowMark>> marks = new ReadOnlyObjectWrapper<>(Map.of());
    private Rows rows = new Rows(Outline.of(Scene.EMPTY));

    private TreeModel(Workspace workspace) {
        editing = Editing.of(workspace);
        workspace.document().openingsProperty().subscribe((_, _) -> {
            folded.clear();
            refold();
        });
        workspace.marks().list().subscribe(this::mark);
        editing.outlineProperty()
                .subscribe(outline -> worker.compute(editing.isLarge(), () -> new Rows(outline), this::show));
        editing.selectedProperty().subscribe(() -> {
            if (revealSelection()) {
                refold();
            }
        });
    }

    static TreeModel of(Workspace workspace) {
        return workspace.shared(TreeModel.class, TreeModel::new);
    }

    Editing editing() {
        return editing;
    }

    Rows rows() {
        return rows;
    }

    Scene scene() {
        return rows.outline().scene();
    }

    /// Whether the rows are those of the document as it stands, so that their pointers can be acted on.
    boolean isCurrent() {
        return editing.isCurrent() && rows.outline().equals(editing.outline());
    }

    List<Row> visible() {
        return visible.get();
    }

    ReadOnlyObjectProperty<List<Row>> visibleProperty() {
        return visible.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Map<Integer, RowMark>> marksProperty() {
        return marks.getReadOnlyProperty();
    }

    /// The mark to show. One from inside shows only while the row is folded.
    Optional<RowMark> markOf(Row row) {
        return Optional.ofNullable(marks.get().get(row.index()))
                .filter(mark -> mark.role() != RowMark.Role.HOLDS || isFolded(row));
    }

    /// The row's place among those that are visible; negative if it is folded away.
    int positionOf(Row row) {
        return Collections.binarySearch(visible(), row, Comparator.comparingInt(Row::index));
    }

    boolean isFolded(Row row) {
        if (row.rowsUnder() == 0) {
            return false;
        }
        boolean startsFolded =
                row.kind() == Row.Kind.SETTINGS || (row.kind() == Row.Kind.STEP && row.rowsUnder() > LONG_FOLD);
        return folded.getOrDefault(row.foldKey(), startsFolded);
    }

    void setFolded(Row row, boolean fold) {
        if (row.rowsUnder() > 0 && fold != isFolded(row)) {
            folded.put(row.foldKey(), fold);
            if (fold
                    && lead().filter(lead -> lead.index() > row.index() && lead.index() < row.end())
                            .isPresent()) {
                editing.select(List.of(row.at()), row.at());
            }
            refold();
        }
    }

    /// The row of the step that the whole window has selected.
    Optional<Row> lead() {
        return editing.workspace().selection().pointer().flatMap(rows::find);
    }

    /// The place of a step that is put just above the row.
    Pointer placeAbove(Row row) {
        if (row.kind() == Row.Kind.STEP) {
            return row.at();
        }
        if (row.at().equals(Scene.FRAME)) {
            return Places.endOf(scene(), Scene.SETUP);
        }
        return row.at().depth() > 1 ? Places.endOf(scene(), row.at().parent().child("do")) : Scene.SETUP.child(0);
    }

    /// The place of a step that is put just below the row: the first inside it, unless it is folded.
    Pointer placeBelow(Row row) {
        boolean closed = isFolded(row);
        if (row.kind() == Row.Kind.SETTINGS) {
            return Scene.SETUP.child(0);
        }
        if (row.kind() == Row.Kind.LIST) {
            return closed ? Places.endOf(scene(), row.at()) : row.at().child(0);
        }
        if (row.step() instanceof Step.Block && !closed) {
            return row.at().child("do").child(0);
        }
        Definition group = row.group();
        return Places.after(closed && group != null ? group.groupEnd().orElseThrow() : row.at());
    }

    /// Where new steps go: just below the last selected row as the tree shows it, or at the end of a selected list.
    Pointer placeToInsert(Scene scene, List<Pointer> selected) {
        Pointer last = selected.stream().max(Places.RUN_ORDER).orElse(null);
        return Optional.ofNullable(last)
                .filter(_ -> scene == scene())
                .flatMap(rows::find)
                .filter(row -> row.kind() == Row.Kind.STEP && row.rowsUnder() > 0)
                .map(this::placeBelow)
                .orElseGet(() -> Offers.placeFor(scene, last));
    }

    /// Where the steps from `first` to `last` go when they move one row up or down.
    Optional<Pointer> placeBeside(Row first, Row last, boolean up) {
        if (up) {
            int position = positionOf(first);
            Row above = visible().get(Math.max(0, position - 1));
            boolean deeper = above.at().depth() > first.at().depth();
            return Optional.of(deeper && above.kind() == Row.Kind.STEP ? Places.after(above.at()) : placeAbove(above));
        }
        Optional<Row> below = rows.all().stream().skip(last.end()).findFirst();
        boolean leavesBlock = last.at().depth() > 2
                && below.filter(row -> row.at().startsWith(last.at().parent().parent()))
                        .isEmpty();
        return leavesBlock ? Optional.of(Places.after(last.at().parent().parent())) : below.map(this::placeBelow);
    }

    private void show(Rows next) {
        rows = next;
        revealSelection();
        refold();
        mark();
    }

    private boolean revealSelection() {
        boolean changed = false;
        for (Row above = lead().map(Row::parent).orElse(null); above != null; above = above.parent()) {
            if (isFolded(above)) {
                folded.put(above.foldKey(), false);
                changed = true;
            }
        }
        return changed;
    }

    private void refold() {
        List<Row> all = rows.all();
        var shown = new ArrayList<Row>(all.size());
        int next = 0;
        while (next < all.size()) {
            Row row = all.get(next);
            shown.add(row);
            next = isFolded(row) ? row.end() : next + 1;
        }
        visible.set(shown);
    }

    private void mark() {
        marks.set(RowMark.of(editing.workspace().marks().list(), rows));
    }
}
