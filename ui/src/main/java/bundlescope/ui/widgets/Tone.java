package bundlescope.ui.widgets;

import java.util.Locale;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// What a badge or a notice means. Each tone has an icon, as colour never carries a meaning alone.
public enum Tone {
    NEUTRAL(Feather.INFO),
    ACCENT(Feather.INFO),
    SUCCESS(Feather.CHECK_CIRCLE),
    WARNING(Feather.ALERT_TRIANGLE),
    DANGER(Feather.X_CIRCLE);

    private final Ikon icon;

    Tone(Ikon icon) {
        this.icon = icon;
    }

    /// A new icon in this tone's colour.
    public FontIcon icon() {
        var node = new FontIcon(icon);
        applyTo(node);
        return node;
    }

    /// Gives the node this tone's style class, such as `tone-danger`, in place of any other tone's.
    public void applyTo(Node node) {
        String own = "tone-" + name().toLowerCase(Locale.ROOT);
        // Any change of the classes makes JavaFX match the node's styles again.
        if (!node.getStyleClass().contains(own)) {
            node.getStyleClass().removeIf(name -> name.startsWith("tone-"));
            node.getStyleClass().add(own);
        }
    }
}
