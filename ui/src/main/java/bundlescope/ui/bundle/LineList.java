package bundlescope.ui.bundle;

import bundlescope.ui.widgets.Badge;
import bundlescope.ui.widgets.FoldArrow;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/// A list of any length, in which a click or Enter chooses a row. Its items are only the rows' numbers.
final class LineList extends ListView<Integer> {
    private static final double ROW_HEIGHT = 22;
    private static final double INDENT = 26;
    private static final int DEEPEST_INDENT = 4;

    private final BiConsumer<Integer, Boolean> setFolded;
    private List<Line> lines = List.of();
    private boolean following;

    /// @param setFolded takes a row's number
    LineList(String id, String description, BiConsumer<Integer, Boolean> setFolded) {
        this.setFolded = setFolded;
        setId(id);
        setAccessibleText(description);
        getStyleClass().addAll("flat-list", "bundle-lines");
        setFixedCellSize(ROW_HEIGHT);
        setCellFactory(_ -> new Cell());
        FoldArrow.onArrowKeys(this, setFolded);
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                choose(getSelectionModel().getSelectedIndex());
            }
        });
    }

    LineList(String id, String description) {
        this(id, description, (_, _) -> {});
    }

    /// Makes the arrow keys choose rows too.
    void chooseOnSelection() {
        getSelectionModel().selectedIndexProperty().subscribe((_, row) -> {
            if (!following) {
                choose(row.intValue());
            }
        });
    }

    /// Shows other rows where the list stands, as after folding.
    void show(List<Line> next) {
        following = true;
        lines = next;
        getSelectionModel().clearSelection();
        if (next.size() < getItems().size()) {
            getItems().remove(next.size(), getItems().size());
        } else {
            getItems()
                    .addAll(IntStream.range(getItems().size(), next.size())
                            .boxed()
                            .toList());
        }
        // Not refresh(), which would make every cell anew.
        lookupAll(".list-cell").forEach(cell -> ((Cell) cell).draw());
        following = false;
    }

    void showFromTop(List<Line> next) {
        show(next);
        scrollTo(0);
    }

    /// Marks a row without choosing it.
    void mark(int row) {
        following = true;
        Widgets.selectAndReveal(this, row);
        following = false;
    }

    private void choose(int row) {
        if (row >= 0 && row < lines.size()) {
            lines.get(row).action().run();
        }
    }

    private final class Cell extends ListCell<Integer> {
        private final Label margin = Widgets.label("", "line-margin");
        private final Label text = Widgets.label("", "grows", "line-text");
        private final Badge remark = new Badge("", Tone.NEUTRAL);
        private final FoldArrow arrow = new FoldArrow(
                () -> setFolded.accept(getIndex(), lines.get(getIndex()).fold() == Line.Fold.UNFOLDED));
        private final HBox row = Widgets.styled(new HBox(margin, arrow, text, remark), "flat-row");
        private final Tooltip tooltip = Widgets.tooltip("");

        Cell() {
            HBox.setHgrow(text, Priority.ALWAYS);
            margin.setMinWidth(USE_PREF_SIZE);
            setPrefWidth(0);
            setOnMouseClicked(_ -> choose(getIndex()));
        }

        @Override
        protected void updateItem(@Nullable Integer number, boolean empty) {
            super.updateItem(number, empty);
            draw();
        }

        void draw() {
            Integer number = getItem();
            Line line = number == null || number >= lines.size() ? null : lines.get(number);
            setGraphic(line == null ? null : row);
            setTooltip(line == null ? null : tooltip);
            setAccessibleText(line == null ? null : line.margin() + " " + line.text() + " " + line.remark());
            if (line != null) {
                margin.setText(line.margin());
                arrow.show(line.fold() != Line.Fold.NONE, line.fold() == Line.Fold.FOLDED);
                arrow.setManaged(line.fold() != Line.Fold.NONE);
                HBox.setMargin(margin, new Insets(0, INDENT * Math.min(line.depth(), DEEPEST_INDENT), 0, 0));
                text.setText(line.text());
                remark.setText(line.remark());
                remark.setTone(line.tone());
                tooltip.setText(line.text() + "\n" + line.help());
            }
        }
    }
}
