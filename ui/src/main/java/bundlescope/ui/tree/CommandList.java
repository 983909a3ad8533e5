package bundlescope.ui.tree;

import bundlescope.scene.json.Pointer;
import bundlescope.ui.editing.Editing;
import java.util.BitSet;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;

/// The list that shows the tree's rows, with its selection kept the same as the window's.
final class CommandList extends ListView<Row> {
    private static final double ROW_HEIGHT = 22;

    private final TreeModel model;
    private final Editing editing;
    private boolean syncing;

    /// @param open what Enter or a double click does on a row that does not fold
    CommandList(TreeModel model, Runnable open) {
        this.model = model;
        editing = model.editing();
        setId("command-tree");
        getStyleClass().add("command-tree");
        setAccessibleText("Commands");
        setFixedCellSize(ROW_HEIGHT);
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        var drag = new RowDrag(this, model);
        setCellFactory(_ -> drag.enable(new RowCell(model)));

        model.visibleProperty().subscribe(this::showRows);
        editing.workspace().document().openingsProperty().subscribe((_, _) -> scrollTo(0));
        editing.selectedProperty().subscribe(() -> showSelection(true));
        getSelectionModel().getSelectedIndices().subscribe(this::publishSelection);
        getSelectionModel().selectedItemProperty().subscribe(this::publishSelection);
        addEventFilter(KeyEvent.KEY_PRESSED, key -> onKey(key, open));
        setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY && click.getClickCount() == 2) {
                model.lead()
                        .filter(row -> row.rowsUnder() > 0)
                        .ifPresentOrElse(row -> model.setFolded(row, !model.isFolded(row)), open);
            }
        });
        showRows();
    }

    static @Nullable VirtualFlow<?> flowOf(ListView<?> list) {
        return list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow ? flow : null;
    }

    private void showRows() {
        Row before = getSelectionModel().getSelectedItem();
        sync(() -> {
            getSelectionModel().clearSelection();
            setItems(FXCollections.observableList(model.visible()));
        });
        showSelection(before == null
                || model.lead().filter(lead -> !lead.at().equals(before.at())).isPresent());
    }

    private void showSelection(boolean scroll) {
        List<Pointer> steps = editing.selected();
        if (syncing || !model.isCurrent()) {
            return;
        }
        var positions = new BitSet();
        int position = -1;
        for (Pointer at : steps) {
            // Most of a long selection follows on row by row, and needs no search.
            boolean follows = position + 1 < getItems().size()
                    && getItems().get(position + 1).at().equals(at);
            position = follows
                    ? position + 1
                    : Math.max(-1, model.rows().find(at).map(model::positionOf).orElse(-1));
            if (position >= 0) {
                positions.set(position);
            }
        }
        int lead = model.lead().map(model::positionOf).orElse(-1);
        sync(() -> {
            MultipleSelectionModel<Row> selection = getSelectionModel();
            selection.clearSelection();
            for (int from = positions.nextSetBit(0); from >= 0; ) {
                int to = positions.nextClearBit(from);
                selection.selectRange(from, to);
                from = positions.nextSetBit(to);
            }
            if (lead >= 0) {
                selection.select(lead);
            }
        });
        if (scroll && lead >= 0) {
            bringIntoView(lead);
        }
    }

    private void publishSelection() {
        List<Row> rows = getSelectionModel().getSelectedItems();
        Row lead = getSelectionModel().getSelectedItem();
        if (!syncing && !rows.isEmpty() && model.isCurrent()) {
            List<Pointer> steps = rows.stream().map(Row::at).toList();
            boolean leads = lead != null && steps.contains(lead.at());
            sync(() -> editing.select(steps, lead != null && leads ? lead.at() : steps.getFirst()));
        }
    }

    private void bringIntoView(int position) {
        VirtualFlow<?> flow = flowOf(this);
        var first = flow == null ? null : flow.getFirstVisibleCell();
        var last = flow == null ? null : flow.getLastVisibleCell();
        if (first == null || last == null || position < first.getIndex() || position > last.getIndex()) {
            scrollTo(Math.max(0, position - (int) (getHeight() / ROW_HEIGHT / 2)));
        } else if (flow != null && (position == first.getIndex() || position == last.getIndex())) {
            flow.scrollTo(position);
        }
    }

    private void onKey(KeyEvent key, Runnable open) {
        Row row = getSelectionModel().getSelectedItem();
        if (key.isAltDown() && key.getCode().isArrowKey()) {
            // The list would take these for its own, and they are the menu's.
            getParent().fireEvent(key.copyFor(getParent(), getParent()));
        } else if (row == null || key.isShortcutDown() || key.isShiftDown()) {
            return;
        } else {
            switch (key.getCode()) {
                case LEFT -> foldOrClimb(row);
                case RIGHT -> model.setFolded(row, false);
                case ENTER -> open.run();
                case F2 -> getParent().fireEvent(key.copyFor(getParent(), getParent()));
                default -> {
                    return;
                }
            }
        }
        key.consume();
    }

    private void foldOrClimb(Row row) {
        Row parent = row.parent();
        if (row.rowsUnder() > 0 && !model.isFolded(row)) {
            model.setFolded(row, true);
        } else if (parent != null) {
            editing.select(List.of(parent.at()), parent.at());
        }
    }

    private void sync(Runnable change) {
        boolean before = syncing;
        syncing = true;
        try {
            change.run();
        } finally {
            syncing = before;
        }
    }
}
