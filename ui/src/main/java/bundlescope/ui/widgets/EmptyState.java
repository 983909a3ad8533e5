package bundlescope.ui.widgets;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/// What a pane shows when it has nothing to show: why, and what to do about it.
public final class EmptyState extends VBox {
    private final Label title;
    private final Label hint;

    public EmptyState(Ikon icon, String title, String hint, Node... actions) {
        this.title = Widgets.wrapped(title, "empty-title");
        this.hint = Widgets.wrapped(hint, "empty-hint");
        getStyleClass().add("empty-state");
        setMinSize(0, 0);
        getChildren().addAll(new FontIcon(icon), this.title, this.hint);
        if (actions.length > 0) {
            getChildren().add(Widgets.styled(new HBox(actions), "empty-actions"));
        }
    }

    public void setText(String title, String hint) {
        this.title.setText(title);
        this.hint.setText(hint);
    }
}
