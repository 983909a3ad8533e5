package bundlescope.ui.chrome;

import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.Dock;
import bundlescope.ui.frame.MenuName;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.theme.Theme;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.feather.Feather;

/// The View menu: the docks, each pane, and the theme.
public final class ViewActions {
    private ViewActions() {}

    /// Call it once the panes are there.
    public static void install(Shell shell) {
        var panes = new Menu("Go to pane");
        for (Side side : Side.values()) {
            shell.dock(side).tabs().getTabs().subscribe(() -> listPanes(shell, panes));
        }
        listPanes(shell, panes);
        shell.addItems(
                MenuName.VIEW,
                panes,
                focus(shell, Side.LEFT, "Focus the commands", "Shortcut+1"),
                focus(shell, Side.CENTER, "Focus the centre", "Shortcut+2"),
                focus(shell, Side.RIGHT, "Focus the inspectors", "Shortcut+3"),
                focus(shell, Side.BOTTOM, "Focus the bottom panel", "Shortcut+4"));
        shell.addActions(
                MenuName.VIEW,
                Action.toggle("Commands", shell.dock(Side.LEFT).openProperty()).shortcut("Shortcut+Shift+1"),
                Action.toggle("Inspectors", shell.dock(Side.RIGHT).openProperty())
                        .shortcut("Shortcut+Shift+3"),
                Action.toggle("Bottom panel", shell.dock(Side.BOTTOM).openProperty())
                        .shortcut("Shortcut+Shift+4"));

        ObjectProperty<Theme> theme = shell.workspace().settings().themeProperty();
        var flip = new Action("", () -> theme.set(theme.get().other())).shortcut("Shortcut+Shift+L");
        theme.subscribe(now -> {
            flip.textProperty().set(now == Theme.DARK ? "Light theme" : "Dark theme");
            flip.icon(now == Theme.DARK ? Feather.SUN : Feather.MOON);
        });
        shell.addActions(MenuName.VIEW, flip);
        shell.layout().trailingTools().add(flip.button());
    }

    private static MenuItem focus(Shell shell, Side side, String text, String keys) {
        Dock dock = shell.dock(side);
        return new Action(
                        text,
                        () -> dock.selected().ifPresent(pane -> {
                            pane.show();
                            dock.tabs().requestFocus();
                        }))
                .shortcut(keys)
                .menuItem();
    }

    private static void listPanes(Shell shell, Menu menu) {
        menu.getItems()
                .setAll(Stream.of(Side.values())
                        .flatMap(side -> shell.dock(side).panes().stream())
                        .map(pane -> new Action(pane.titleProperty().get(), pane::show).menuItem())
                        .toList());
    }
}
