package bundlescope.ui.tree;

import bundlescope.scene.Scene;
import bundlescope.scene.edit.Outline;
import bundlescope.ui.editing.Editing;
import bundlescope.ui.editing.Worker;
import bundlescope.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/// The rows of the command tree that are not folded away, their marks, and the places between them.
final class TreeModel {
    private final Editing editing;
    private final Worker worker = new Worker();
    private final Folds folds = new Folds();
    private final ReadOnlyObjectWrapper<List<Row>> visible = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Map<Integer, RowMark>> marks = new ReadOnlyObjectWrapper<>(Map.of());
    private Rows rows = new Rows(Outline.of(Scene.EMPTY));

    private TreeModel(Workspace workspace) {
        editing = Editing.of(workspace);
        workspace.document().openingsProperty().subscribe((_, _) -> {
            folds.clear();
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
        return folds.isFolded(row);
    }

    void setFolded(Row row, boolean fold) {
        if (row.rowsUnder() > 0 && fold != isFolded(row)) {
            folds.set(row, fold);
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

    /// The places between the rows as they are folded now.
    RowPlaces places() {
        return new RowPlaces(rows, folds.copy());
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
                folds.set(above, false);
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
