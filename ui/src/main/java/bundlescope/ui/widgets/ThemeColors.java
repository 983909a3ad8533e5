package bundlescope.ui.widgets;

import java.util.HashMap;
import java.util.Map;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/// Reads the theme's colours for code that draws on a `Canvas`. Add it to the pane, where it takes no room.
public final class ThemeColors extends Group {
    private final Map<String, Rectangle> probes = new HashMap<>();
    private final Runnable redraw;

    /// @param redraw called when the theme has changed
    public ThemeColors(Runnable redraw) {
        this.redraw = redraw;
        setManaged(false);
        var sentinel = probe("-color-fg-default");
        sentinel.fillProperty().subscribe(() -> Platform.runLater(this.redraw));
    }

    /// A looked-up colour of the stylesheet, such as `-color-accent-fg`.
    public Color get(String name) {
        return probe(name).getFill() instanceof Color color ? color : Color.GRAY;
    }

    private Rectangle probe(String name) {
        return probes.computeIfAbsent(name, _ -> {
            var probe = new Rectangle();
            probe.setStyle("-fx-fill: " + name);
            getChildren().add(probe);
            probe.applyCss();
            return probe;
        });
    }
}
