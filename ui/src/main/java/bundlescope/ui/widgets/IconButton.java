package bundlescope.ui.widgets;

import javafx.scene.control.Button;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/// A flat button that shows only an icon. Its description is its tooltip and its accessible name.
public final class IconButton extends Button {
    public IconButton(Ikon icon, String description, Runnable action) {
        setGraphic(new FontIcon(icon));
        getStyleClass().add("icon-button");
        Widgets.describe(this, description);
        setOnAction(_ -> action.run());
    }
}
