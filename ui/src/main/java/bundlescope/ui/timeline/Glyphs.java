package bundlescope.ui.timeline;

import bundlescope.debugger.timeline.Event;
import bundlescope.ui.widgets.ThemeColors;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/// A shape and a colour for each kind of event.
final class Glyphs {
    static final double SIZE = 10;
    private static final double R = 3.5;

    private Glyphs() {}

    static void draw(GraphicsContext g, ThemeColors colors, Event.Kind kind, double x, double y) {
        Color color = colors.get(colorOf(kind));
        g.setFill(color);
        g.setStroke(color);
        g.setLineWidth(1.4);
        double[] triangleXs = {x - R, x + R, x - R};
        double[] triangleYs = {y - R, y, y + R};
        double[] diamondXs = {x - R - 0.5, x, x + R + 0.5, x};
        double[] diamondYs = {y, y - R - 0.5, y, y + R + 0.5};
        switch (kind) {
            case RECORDED -> g.fillOval(x - R, y - R, 2 * R, 2 * R);
            case DROPPED -> g.strokeOval(x - R, y - R, 2 * R, 2 * R);
            case EXECUTED -> g.fillPolygon(triangleXs, triangleYs, 3);
            case NOT_SUBMITTED -> g.strokePolygon(triangleXs, triangleYs, 3);
            case WRITTEN -> g.fillPolygon(diamondXs, diamondYs, 4);
            case REPLACED -> g.strokePolygon(diamondXs, diamondYs, 4);
            case DESTROYED -> {
                g.strokeLine(x - R, y - R, x + R, y + R);
                g.strokeLine(x - R, y + R, x + R, y - R);
            }
        }
    }

    private static String colorOf(Event.Kind kind) {
        return switch (kind) {
            case RECORDED, DROPPED -> "-color-series-1";
            case EXECUTED -> "-color-series-2";
            case WRITTEN -> "-color-series-6";
            case REPLACED -> "-color-warning-fg";
            case NOT_SUBMITTED, DESTROYED -> "-color-danger-fg";
        };
    }
}
