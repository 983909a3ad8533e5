package bundlescope.ui.tree;

import bundlescope.ui.editing.CallIcon;
import bundlescope.ui.widgets.FoldArrow;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/// Draws a row: indentation, a fold arrow, an icon, the call, and a mark for a problem.
final class RowCell extends ListCell<Row> {
    private static final double INDENT = 12;
    private static final int DEEPEST_INDENT = 10;
    private static final PseudoClass OFF = PseudoClass.getPseudoClass("off");
    private static final PseudoClass HEADING = PseudoClass.getPseudoClass("heading");
    private static final PseudoClass GROUP = PseudoClass.getPseudoClass("group");

    /// In a narrow pane the call gives way before the id does, unless the id is very long.
    private static final class IdLabel extends Label {
        private static final double KEPT_WIDTH = 150;

        @Override
        protected double computeMinWidth(double height) {
            return Math.min(prefWidth(height), KEPT_WIDTH);
        }
    }

    private final TreeModel model;
    private final Region indent = new Region();
    private final FoldArrow arrow;
    private final CallIcon icon = new CallIcon();
    private final Label name = Widgets.styled(new IdLabel(), "row-name");
    private final Label head = Widgets.label("", "row-head");
    private final Label detail = Widgets.label("", "row-detail");
    private final Label off = Widgets.label("off", "row-off");
    private final Label mark = Widgets.label("", "row-mark");
    private final HBox line;
    private Tone markTone = Tone.NEUTRAL;
    private final Tooltip tooltip = Widgets.tooltip("");

    RowCell(TreeModel model) {
        this.model = model;
        arrow = new FoldArrow(() -> model.setFolded(getItem(), !model.isFolded(getItem())));
        var iconArea = Widgets.styled(new StackPane(icon.node()), "row-icon");
        line = Widgets.styled(new HBox(indent, arrow, iconArea, name, head, detail, off, mark), "row-line");
        indent.setMinWidth(USE_PREF_SIZE);
        off.setMinWidth(USE_PREF_SIZE);
        mark.setMinWidth(USE_PREF_SIZE);
        off.managedProperty().bind(off.visibleProperty());
        mark.managedProperty().bind(mark.visibleProperty());
        // The detail asks for no room, so it is what gives way in a narrow pane.
        detail.setMinWidth(0);
        detail.setPrefWidth(0);
        detail.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(detail, Priority.ALWAYS);
        setPrefWidth(0);

        line.setVisible(false);
        setGraphic(line);
        tooltip.setOnShowing(_ -> tooltip.setText(getItem() == null ? "" : describe(getItem())));
        detail.textTruncatedProperty().subscribe(this::offerTooltip);
        model.marksProperty().subscribe(() -> {
            if (getItem() != null) {
                showMark(getItem());
            }
        });
    }

    @Override
    protected boolean isItemChanged(@Nullable Row before, @Nullable Row after) {
        // The same row may have been folded or unfolded since.
        return true;
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        // The list empties each cell before it fills it again, and a graphic that leaves it is styled from scratch.
        line.setVisible(row != null && !empty);
        if (row == null || empty) {
            setTooltip(null);
            setAccessibleText(null);
            return;
        }
        RowText text = RowText.of(row, model.scene());
        indent.setPrefWidth(INDENT * Math.min(row.depth(), DEEPEST_INDENT));
        arrow.show(row.rowsUnder() > 0, model.isFolded(row));
        icon.show(text.look());
        name.setText(text.name());
        head.setText(text.head());
        detail.setText(text.detail() + RowText.noteOf(row));
        off.setVisible(row.step() != null && row.step().off());
        pseudoClassStateChanged(OFF, row.isOff());
        pseudoClassStateChanged(HEADING, row.step() == null && row.at().depth() <= 1);
        pseudoClassStateChanged(GROUP, row.group() != null);
        showMark(row);
    }

    private void showMark(Row row) {
        Optional<RowMark> found = model.markOf(row);
        mark.setVisible(found.isPresent());
        found.ifPresent(problem -> {
            Tone tone = problem.tone();
            boolean cause = problem.role() == RowMark.Role.CAUSES;
            mark.setText(cause ? "cause" : "");
            if (tone != markTone) {
                markTone = tone;
                tone.applyTo(mark);
                mark.setGraphic(tone.icon());
            }
        });
        offerTooltip();
        setAccessibleText(head.getText()
                + detail.getText()
                + (row.isOff() ? ", off" : "")
                + found.map(problem -> ". " + problem.describe()).orElse(""));
    }

    /// A tooltip covers the next row, so it is there only when it says more than this one.
    private void offerTooltip() {
        setTooltip(line.isVisible() && (detail.isTextTruncated() || mark.isVisible()) ? tooltip : null);
    }

    private String describe(Row row) {
        return RowText.inFull(row, model.scene())
                + model.markOf(row).map(problem -> "\n\n" + problem.describe()).orElse("");
    }
}
