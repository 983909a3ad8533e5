package bundlescope.ui.frame;

import bundlescope.ui.widgets.Logo;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Settings;
import bundlescope.ui.workspace.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Separator;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/// Arranges the window: the top bar, the docks or the start page, the status bar, and the layers that float over them.
public final class WindowLayout {
    /// A narrower window does without the buttons after the menus, all of which the menus have too.
    private static final double WIDTH_FOR_ALL_TOOLS = 1150;

    private final HBox leading = Widgets.styled(new HBox(), "transport");
    private final HBox trailing = Widgets.styled(new HBox(), "transport");
    private final HBox status = Widgets.styled(new HBox(), "status-bar");
    private final StackPane startPage = new StackPane();
    private final BorderPane docked;
    private final StackPane root;
    private final List<Menu> menus;

    WindowLayout(Workspace workspace, Map<Side, Dock> docks, List<Menu> menus, BooleanProperty onStart, Node sheets) {
        this.menus = menus;
        var menuBar = new MenuBar(menus.toArray(Menu[]::new));
        menuBar.setUseSystemMenuBar(true);
        menuBar.setMinWidth(Region.USE_PREF_SIZE);
        var separator = new Separator(Orientation.VERTICAL);
        var top = new HBox(new Logo(18), menuBar, separator, leading);
        top.getChildren().addAll(Widgets.spacer(), trailing);
        top.getStyleClass().add("top-bar");
        top.setMinWidth(0);
        Widgets.showWhen(leading, top.widthProperty().greaterThanOrEqualTo(WIDTH_FOR_ALL_TOOLS));
        Widgets.showWhen(separator, leading.visibleProperty());

        docked = new BorderPane(arrange(docks, workspace.settings()));
        docked.visibleProperty().bind(onStart.not());
        startPage.visibleProperty().bind(onStart);
        var body = new StackPane(docked, startPage);
        body.setMinSize(0, 0);
        root = new StackPane(new BorderPane(body, top, null, status, null), new Toasts(workspace.notices()), sheets);
    }

    public List<Menu> menus() {
        return menus;
    }

    /// The top bar, after the menus.
    public List<Node> leadingTools() {
        return leading.getChildren();
    }

    /// The right end of the top bar.
    public List<Node> trailingTools() {
        return trailing.getChildren();
    }

    public List<Node> statusItems() {
        return status.getChildren();
    }

    public void setStartPage(Node page) {
        startPage.getChildren().setAll(page);
    }

    /// Puts a column of the window's whole height beside the docks; null takes it away.
    public void setGuide(@Nullable Node guide) {
        docked.setRight(guide);
    }

    Parent root() {
        return root;
    }

    private static Node arrange(Map<Side, Dock> docks, Settings settings) {
        Function<Side, Dock> dock = side -> Objects.requireNonNull(docks.get(side));
        Node center = dock.apply(Side.CENTER).tabs();
        Node upper = new DockSplit(center, Side.RIGHT, dock.apply(Side.RIGHT), 320, settings);
        Node main = new DockSplit(upper, Side.BOTTOM, dock.apply(Side.BOTTOM), 210, settings);
        return new DockSplit(main, Side.LEFT, dock.apply(Side.LEFT), 340, settings);
    }
}
