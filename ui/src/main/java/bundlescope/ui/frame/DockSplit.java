package bundlescope.ui.frame;

import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Settings;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/// A dock beside the rest of the window, with a divider. The dock keeps its size in pixels when the window changes
/// size, when it is closed and opened, and from one start to the next, which a `SplitPane`'s fractions do not.
public final class DockSplit extends Region {
    private static final double GRIP = 7;
    private static final double LEAST_DOCK = 120;
    private static final double LEAST_REST = 200;
    private static final double LEFT_SHARE = 0.32;
    private static final double OTHER_SHARE = 0.48;

    private final Node rest;
    private final Side side;
    private final Node panel;
    private final DoubleProperty wantedSize;
    private final ObservableValue<Boolean> shown;
    private final Region divider = Widgets.styled(new Region(), "dock-divider");
    private final double usualSize;

    /// As the user has dragged it, or 0.
    private double size;

    DockSplit(Node rest, Side side, Dock dock, double usualSize, Settings settings) {
        this(rest, side, dock.tabs(), dock.occupied(), dock.wantedSizeProperty(), keyOf(side), usualSize, settings);
        settings.remember(keyOf(side) + ".open", dock.openProperty());
    }

    /// Any panel below the rest, whose height is remembered under `key`.
    public DockSplit(Node rest, Node panel, String key, double usualSize, Settings settings) {
        this(
                rest,
                Side.BOTTOM,
                panel,
                new SimpleBooleanProperty(true),
                new SimpleDoubleProperty(),
                key,
                usualSize,
                settings);
    }

    private DockSplit(
            Node rest,
            Side side,
            Node panel,
            ObservableValue<Boolean> shown,
            DoubleProperty wantedSize,
            String key,
            double usualSize,
            Settings settings) {
        this.rest = rest;
        this.side = side;
        this.panel = panel;
        this.shown = shown;
        this.wantedSize = wantedSize;
        this.usualSize = usualSize;
        size = settings.getNumber(key + ".size", 0);

        // The children's order is the order of the Tab key.
        getChildren().addAll(side == Side.LEFT ? List.of(panel, rest) : List.of(rest, panel));
        getChildren().add(divider);
        Widgets.showWhen(panel, shown);
        Widgets.showWhen(divider, shown);
        divider.getStyleClass().add(side == Side.BOTTOM ? "across" : "down");
        divider.setPickOnBounds(true);
        wantedSize.subscribe((_, _) -> requestLayout());
        divider.setOnMouseDragged(mouse -> {
            wantedSize.set(0);
            Point2D at = sceneToLocal(mouse.getSceneX(), mouse.getSceneY());
            size = fitted(side == Side.LEFT ? at.getX() : length() - (side == Side.RIGHT ? at.getX() : at.getY()));
            requestLayout();
        });
        divider.setOnMouseReleased(_ -> settings.put(key + ".size", size));
    }

    private static String keyOf(Side side) {
        return "dock." + side.name().toLowerCase(Locale.ROOT);
    }

    private double length() {
        return side == Side.BOTTOM ? getHeight() : getWidth();
    }

    /// Until the user has chosen a size, the dock gives way in a small window.
    private double unchosenSize() {
        return Math.min(usualSize, length() * (side == Side.LEFT ? LEFT_SHARE : OTHER_SHARE));
    }

    private double fitted(double wanted) {
        return snapSizeX(Math.max(LEAST_DOCK, Math.min(wanted, length() - LEAST_REST)));
    }

    @Override
    protected double computePrefWidth(double height) {
        return LEAST_REST;
    }

    @Override
    protected double computePrefHeight(double width) {
        return LEAST_REST;
    }

    @Override
    protected void layoutChildren() {
        if (!shown.getValue()) {
            place(rest, 0, length());
            return;
        }
        double extent = fitted(Math.max(size > 0 ? size : unchosenSize(), wantedSize.get()));
        double line = side == Side.LEFT ? extent : length() - extent;
        place(side == Side.LEFT ? panel : rest, 0, line);
        place(side == Side.LEFT ? rest : panel, line + 1, length() - line - 1);
        place(divider, line - (GRIP - 1) / 2, GRIP);
    }

    private void place(Node node, double start, double extent) {
        if (side == Side.BOTTOM) {
            node.resizeRelocate(0, start, getWidth(), extent);
        } else {
            node.resizeRelocate(start, 0, extent, getHeight());
        }
    }
}
