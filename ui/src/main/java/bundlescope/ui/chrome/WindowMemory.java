package bundlescope.ui.chrome;

import bundlescope.ui.frame.Shell;
import bundlescope.ui.workspace.Settings;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/// Remembers the window's size from one start to the next, and never opens it larger than the screen.
public final class WindowMemory {
    private static final double LEAST_WIDTH = 960;
    private static final double LEAST_HEIGHT = 600;

    private WindowMemory() {}

    public static void restore(Shell shell) {
        Stage stage = shell.stage();
        Settings settings = shell.workspace().settings();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(LEAST_WIDTH, screen.getWidth()));
        stage.setMinHeight(Math.min(LEAST_HEIGHT, screen.getHeight()));
        stage.setWidth(Math.clamp(settings.getNumber("width", 1480), stage.getMinWidth(), screen.getWidth()));
        stage.setHeight(Math.clamp(settings.getNumber("height", 900), stage.getMinHeight(), screen.getHeight()));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        stage.setMaximized(Boolean.parseBoolean(settings.get("maximized", "")));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, _ -> {
            settings.put("maximized", stage.isMaximized());
            if (!stage.isMaximized()) {
                settings.put("width", stage.getWidth());
                settings.put("height", stage.getHeight());
            }
        });
    }
}
