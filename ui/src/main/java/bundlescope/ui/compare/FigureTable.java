package bundlescope.ui.compare;

import bundlescope.ui.widgets.Widgets;
import java.util.List;
import java.util.function.BiFunction;
import javafx.geometry.HPos;
import javafx.scene.control.Labeled;
import javafx.scene.layout.GridPane;

/// Rows of text under a heading: a name at the left, and figures flush right.
final class FigureTable extends GridPane {
    FigureTable(List<List<String>> rows) {
        this(rows, (_, name) -> Widgets.label(name));
    }

    /// @param names makes the first cell of a row from its number, from 0 after the heading, and its text
    FigureTable(List<List<String>> rows, BiFunction<Integer, String, Labeled> names) {
        getStyleClass().add("figure-table");
        for (int row = 0; row < rows.size(); row++) {
            List<String> cells = rows.get(row);
            for (int column = 0; column < cells.size(); column++) {
                String text = cells.get(column);
                Labeled cell = row == 0
                        ? Widgets.label(text, "section-title")
                        : column == 0
                                ? Widgets.styled(names.apply(row - 1, text), "row-name")
                                : Widgets.label(text, "mono");
                if (row > 0 && column > 0) {
                    cell.setAccessibleText(rows.getFirst().get(column) + " " + text);
                }
                setHalignment(cell, column == 0 ? HPos.LEFT : HPos.RIGHT);
                add(cell, column, row);
            }
        }
    }
}
