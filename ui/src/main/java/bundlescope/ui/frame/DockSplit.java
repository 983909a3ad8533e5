package bundlescope.ui.frame;

import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Settings;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/// A dock beside the rest of the window, with a divider. The dock keeps its size in pixels when the window changes
/// size, when it is closed and opened, and from one start to the next, which a `SplitPane`'s fractions do not.
final class DockSplit extends Region {
    private static final double GRIP = 7;
    private static final double LEAST_DOCK = 120;
    private static final double LEAST_REST = 200;

    private final Node rest;
    private final Side side;
    private final Dock dock;
    private final Region divider = Widgets.styled(new Region(), "dock-divider");
    private double size;

    DockSplit(Node rest, Side side, Dock dock, double usualSize, Settings settings) {
        this.rest = rest;
        this.side = side;
        this.dock = dock;
        String key = "dock." + side.name().toLowerCase(Locale.ROOT);
        size = settings.getNumber(key + ".size", usualSize);
        settings.remember(key + ".open", dock.openProperty());

        // The children's order is the order of the Tab key.
        getChildren().addAll(side == Side.LEFT ? List.of(dock.tabs(), rest) : List.of(rest, dock.tabs()));
        getChildren().add(divider);
        Widgets.showWhen(dock.tabs(), dock.occupied());
        Widgets.showWhen(divider, dock.occupied());
        divider.getStyleClass().add(side == Side.BOTTOM ? "across" : "down");
        divider.setPickOnBounds(true);
        dock.wantedSizeProperty().subscribe((_, _) -> requestLayout());
        divider.setOnMouseDragged(mouse -> {
            dock.wantedSizeProperty().set(0);
            Point2D at = sceneToLocal(mouse.getSceneX(), mouse.getSceneY());
            size = fitted(side == Side.LEFT ? at.getX() : length() - (side == Side.RIGHT ? at.getX() : at.getY()));
            requestLayout();
        });
        divider.setOnMouseReleased(_ -> settings.put(key + ".size", size));
    }

    private double length() {
        return side == Side.BOTTOM ? getHeight() : getWidth();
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
        if (!dock.occupied().get()) {
            place(rest, 0, length());
            return;
        }
        double extent = fitted(Math.max(size, dock.wantedSizeProperty().get()));
        double line = side == Side.LEFT ? extent : length() - extent;
        place(side == Side.LEFT ? dock.tabs() : rest, 0, line);
        place(side == Side.LEFT ? rest : dock.tabs(), line + 1, length() - line - 1);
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
