package bundlescope.ui.widgets;

import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/// Rows of a muted name and its value.
public final class KeyValues extends GridPane {
    public KeyValues() {
        getStyleClass().add("key-values");
        var values = new ColumnConstraints();
        values.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(new ColumnConstraints(), values);
    }

    public void addEntry(String key, String value) {
        addEntry(key, Widgets.wrapped(value, "value"));
    }

    public void addEntry(String key, Node value) {
        var name = Widgets.label(key, "muted");
        name.setMinWidth(USE_PREF_SIZE);
        setValignment(name, VPos.TOP);
        addRow(getRowCount(), name, value);
    }

    public void clear() {
        getChildren().clear();
    }
}
