package bundlescope.ui.tree;

import bundlescope.scene.edit.StepEdits;
import bundlescope.scene.json.Pointer;
import javafx.animation.AnimationTimer;
import javafx.css.PseudoClass;
import javafx.scene.Cursor;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/// Moves the selected steps with the mouse. A line shows where they will land, the list scrolls near its edges, and
/// Escape or letting go outside it calls the move off. Nothing leaves the list, so the system's drag and drop is not
/// needed, and stays free for files.
final class RowDrag {
    private static final PseudoClass ABOVE = PseudoClass.getPseudoClass("drop-above");
    private static final PseudoClass BELOW = PseudoClass.getPseudoClass("drop-below");
    private static final double EDGE = 18;
    private static final double FASTEST_SCROLL = 40;
    private static final int NOTHING = -1;

    private final ListView<Row> list;
    private final TreeModel model;
    private final AnimationTimer scroller = new AnimationTimer() {
        @Override
        public void handle(long now) {
            scrollNearEdge();
        }
    };
    private int grabbed = NOTHING;
    private boolean dragging;
    private double mouseX;
    private double mouseY;
    private @Nullable RowCell target;
    private @Nullable Pointer place;

    RowDrag(ListView<Row> list, TreeModel model) {
        this.list = list;
        this.model = model;
        list.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::follow);
        list.addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> drop());
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (dragging && key.getCode() == KeyCode.ESCAPE) {
                stop();
                key.consume();
            }
        });
    }

    /// Lets a drag start on the cell.
    RowCell enable(RowCell cell) {
        cell.setOnMousePressed(event -> {
            boolean isStep = cell.getItem() != null && cell.getItem().step() != null;
            grabbed = isStep && event.getButton() == MouseButton.PRIMARY ? cell.getIndex() : NOTHING;
        });
        cell.setOnDragDetected(this::start);
        return cell;
    }

    private void start(MouseEvent event) {
        if (grabbed == NOTHING) {
            return;
        }
        // A finger selects a row only as it lifts, and by now it may be over the next one.
        if (!list.getSelectionModel().isSelected(grabbed)) {
            list.getSelectionModel().clearAndSelect(grabbed);
        }
        dragging = true;
        list.setCursor(Cursor.CLOSED_HAND);
        follow(event);
        scroller.start();
    }

    private void follow(MouseEvent event) {
        if (dragging) {
            var point = list.sceneToLocal(event.getSceneX(), event.getSceneY());
            mouseX = point.getX();
            mouseY = point.getY();
            aim();
        }
    }

    private void aim() {
        clearTarget();
        VirtualFlow<?> flow = CommandList.flowOf(list);
        if (flow == null || flow.getFirstVisibleCell() == null || !list.contains(mouseX, mouseY)) {
            return;
        }
        var first = flow.getFirstVisibleCell();
        double rowsDown = (mouseY - first.getLayoutY()) / list.getFixedCellSize();
        int last = list.getItems().size() - 1;
        int index = first.getIndex() + (int) rowsDown;
        if (flow.getVisibleCell(Math.min(index, last)) instanceof RowCell cell && cell.getItem() != null) {
            boolean above =
                    index <= last && rowsDown % 1 < 0.5 && cell.getItem().kind() == Row.Kind.STEP;
            cell.pseudoClassStateChanged(above ? ABOVE : BELOW, true);
            target = cell;
            place = above
                    ? model.places().above(cell.getItem())
                    : model.places().below(cell.getItem());
        }
    }

    private void scrollNearEdge() {
        double past = mouseY < EDGE ? mouseY - EDGE : Math.max(0, mouseY - list.getHeight() + EDGE);
        VirtualFlow<?> flow = CommandList.flowOf(list);
        if (past != 0 && flow != null) {
            flow.scrollPixels(Math.clamp(past / 2, -FASTEST_SCROLL, FASTEST_SCROLL));
            aim();
        }
    }

    private void drop() {
        Pointer destination = place;
        stop();
        if (destination != null && model.isCurrent()) {
            model.editing().apply("Move", (outline, selected) -> StepEdits.move(outline, selected, destination));
        }
    }

    private void stop() {
        grabbed = NOTHING;
        dragging = false;
        scroller.stop();
        list.setCursor(null);
        clearTarget();
    }

    private void clearTarget() {
        if (target != null) {
            target.pseudoClassStateChanged(ABOVE, false);
            target.pseudoClassStateChanged(BELOW, false);
        }
        target = null;
        place = null;
    }
}
