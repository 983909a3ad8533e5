package bundlescope.ui.widgets;

import javafx.scene.Node;
import javafx.scene.layout.HBox;

/// A small heading inside a pane, with optional controls at its right end.
public final class SectionHeader extends HBox {
    public SectionHeader(String title, Node... trailing) {
        getStyleClass().add("section-header");
        getChildren().addAll(Widgets.label(title, "section-title"), Widgets.spacer());
        getChildren().addAll(trailing);
    }
}
