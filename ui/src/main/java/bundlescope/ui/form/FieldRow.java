package bundlescope.ui.form;

import bundlescope.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/// A field as the form lays it out: a name with a control beside it, a line of help, and below those any parts.
final class FieldRow extends VBox {
    private static final double NAME_WIDTH = 104;
    private static final double INDEX_WIDTH = 20;
    private static final int LETTERS_THAT_FIT = 14;

    private final HBox line;

    /// Stands in for a button, so that the controls of all rows end in line.
    private final Region gap = Widgets.styled(new Region(), "field-gap");

    /// @param beside the control, for a value that fits on the line
    FieldRow(String name, @Nullable Node beside, String help) {
        this(label(name), beside, help);
    }

    FieldRow(Region name, @Nullable Node beside, String help) {
        getStyleClass().add("field");
        Node filling = beside == null ? new Region() : beside;
        HBox.setHgrow(filling, Priority.ALWAYS);
        line = Widgets.styled(new HBox(name, filling, gap), "field-line");
        getChildren().add(line);
        if (!help.isEmpty()) {
            getChildren().add(Widgets.wrapped(help, "field-help"));
        }
    }

    /// Adds a button at the end of the line.
    FieldRow ending(Node button) {
        line.getChildren().remove(gap);
        line.getChildren().add(button);
        return this;
    }

    FieldRow below(Node parts) {
        getChildren().add(parts);
        return this;
    }

    private static Label label(String name) {
        Label label = Widgets.label(name, "field-name");
        boolean index = name.matches("\\d+");
        // A long name pushes its control aside and is never cut.
        label.setMinWidth(USE_PREF_SIZE);
        if (name.length() <= LETTERS_THAT_FIT) {
            label.setPrefWidth(index ? INDEX_WIDTH : NAME_WIDTH);
        }
        return label;
    }
}
