package bundlescope.ui.widgets;

import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.LinearGradient;
import javafx.scene.shape.StrokeLineCap;

/// Bundlescope's mark: a bundle of three commands, seen through a lens.
public final class Logo extends Canvas {
    /// The side of the square that the mark is designed in.
    private static final double GRID = 64;

    public Logo(double size) {
        super(size, size);
        setAccessibleText("Bundlescope");
        GraphicsContext g = getGraphicsContext2D();
        g.scale(size / GRID, size / GRID);
        g.setFill(LinearGradient.valueOf("from 0% 0% to 100% 100%, #7484ff, #3a3fc4"));
        g.fillRoundRect(0, 0, GRID, GRID, 29, 29);
        g.setLineCap(StrokeLineCap.ROUND);
        g.setStroke(Color.WHITE);
        g.setLineWidth(4.5);
        g.strokeOval(10, 10, 38, 38);
        g.setLineWidth(6.5);
        g.strokeLine(44, 44, 53, 53);
        g.setLineWidth(4);
        g.strokeLine(22, 21.5, 33, 21.5);
        g.strokeLine(22, 36.5, 30, 36.5);
        g.setStroke(Color.web("#ffb454"));
        g.strokeLine(22, 29, 38, 29);
    }

    /// The mark as an image, for the window's icon.
    public static Image image(int size) {
        var transparent = new SnapshotParameters();
        transparent.setFill(Color.TRANSPARENT);
        return new Logo(size).snapshot(transparent, null);
    }
}
