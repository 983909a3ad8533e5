package bundlescope.ui.tree;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.Places;
import bundlescope.scene.edit.insert.Offers;
import bundlescope.scene.json.Pointer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/// The places between the rows of the command tree, where steps are put. Any thread may ask it.
record RowPlaces(Rows rows, Folds folds) {
    /// The same folds on the scene as a later edit left it.
    RowPlaces in(Outline outline) {
        return outline.equals(rows.outline()) ? this : new RowPlaces(new Rows(outline), folds);
    }

    /// The place of a step that is put just above the row.
    Pointer above(Row row) {
        if (row.kind() == Row.Kind.STEP) {
            return row.at();
        }
        if (row.at().equals(Scene.FRAME)) {
            return Places.endOf(scene(), Scene.SETUP);
        }
        return row.at().depth() > 1 ? Places.endOf(scene(), row.at().parent().child("do")) : Scene.SETUP.child(0);
    }

    /// The place of a step that is put just below the row: the first inside it, unless it is folded.
    Pointer below(Row row) {
        boolean closed = folds.isFolded(row);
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
    Pointer toInsert(Scene scene, List<Pointer> selected) {
        Pointer last = selected.stream().max(Places.RUN_ORDER).orElse(null);
        return Optional.ofNullable(last)
                .filter(_ -> scene == scene())
                .flatMap(rows::find)
                .filter(row -> row.kind() == Row.Kind.STEP && row.rowsUnder() > 0)
                .map(this::below)
                .orElseGet(() -> Offers.placeFor(scene, last));
    }

    /// Where steps go when they move one row up or down.
    Optional<Pointer> beside(List<Pointer> steps, boolean up) {
        List<Row> moved = steps.stream().flatMap(at -> rows.find(at).stream()).toList();
        return up
                ? moved.stream().min(Comparator.comparingInt(Row::index)).map(this::oneUp)
                : moved.stream()
                        .max(Comparator.comparingInt(Row::end).thenComparingInt(row -> -row.index()))
                        .flatMap(this::oneDown);
    }

    private Pointer oneUp(Row first) {
        Row shown = rows.all().get(Math.max(0, first.index() - 1));
        for (Row outer = shown.parent(); outer != null; outer = outer.parent()) {
            if (outer.end() <= first.index() && folds.isFolded(outer)) {
                shown = outer;
            }
        }
        boolean deeper = shown.at().depth() > first.at().depth();
        return deeper && shown.kind() == Row.Kind.STEP ? Places.after(shown.at()) : above(shown);
    }

    private Optional<Pointer> oneDown(Row last) {
        Optional<Row> next = rows.all().stream().skip(last.end()).findFirst();
        Pointer block = last.at().parent().parent();
        boolean leavesBlock = last.at().depth() > 2
                && next.filter(row -> row.at().startsWith(block)).isEmpty();
        return leavesBlock ? Optional.of(Places.after(block)) : next.map(this::below);
    }

    private Scene scene() {
        return rows.outline().scene();
    }
}
