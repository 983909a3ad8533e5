package bundlescope.ui.chart;

import bundlescope.ui.widgets.ThemeColors;
import bundlescope.webgpu.type.Mode;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;

/// How a mode that is not the present one is drawn. Each has its own dashes, as colour alone tells nothing.
record ModeLine(String color, double... dashes) {
    /// Draws the context's present path in this style.
    void stroke(GraphicsContext g, ThemeColors colors) {
        g.setStroke(colors.get(color));
        g.setLineWidth(1.5);
        g.setLineJoin(StrokeLineJoin.BEVEL);
        g.setLineCap(StrokeLineCap.BUTT);
        g.setLineDashes(dashes);
        g.stroke();
    }

    static ModeLine of(Mode mode) {
        return switch (mode) {
            case DIRECT -> new ModeLine("-color-series-4");
            case REPLAY -> new ModeLine("-color-series-5", 6, 4);
            case NATIVE -> new ModeLine("-color-series-6", 2, 3);
        };
    }
}
