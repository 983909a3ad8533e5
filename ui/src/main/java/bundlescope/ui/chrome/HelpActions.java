package bundlescope.ui.chrome;

import bundlescope.debugger.engine.DeviceStatus;
import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.MenuName;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.widgets.Badge;
import bundlescope.ui.widgets.KeyValues;
import bundlescope.ui.widgets.Logo;
import bundlescope.ui.widgets.SectionHeader;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/// The Help menu: the list of shortcuts, and About.
public final class HelpActions {
    private static final List<Integer> ICON_SIZES = List.of(32, 128);

    private HelpActions() {}

    public static void install(Shell shell, String version) {
        ICON_SIZES.forEach(size -> shell.stage().getIcons().add(Logo.image(size)));
        shell.addActions(
                MenuName.HELP,
                new Action("Keyboard shortcuts", () -> showShortcuts(shell)).shortcut("F1"),
                new Action("About Bundlescope", () -> showAbout(shell, version)));
    }

    /// Read from the menus, so that the list cannot go out of date.
    private static void showShortcuts(Shell shell) {
        var columns = List.of(new VBox(4), new VBox(4), new VBox(4));
        int[] rowsIn = new int[columns.size()];
        for (Menu menu : shell.layout().menus()) {
            List<MenuItem> items = withShortcuts(menu).toList();
            if (items.isEmpty()) {
                continue;
            }
            int shortest = IntStream.range(0, rowsIn.length)
                    .boxed()
                    .min(Comparator.comparingInt(i -> rowsIn[i]))
                    .orElseThrow();
            rowsIn[shortest] += items.size() + 2;
            List<Node> rows = columns.get(shortest).getChildren();
            rows.add(new SectionHeader(menu.getText().replace("_", "")));
            for (MenuItem item : items) {
                var keys = new Badge(item.getAccelerator().getDisplayText(), Tone.NEUTRAL);
                rows.add(new HBox(8, Widgets.label(item.getText()), Widgets.spacer(), keys));
            }
        }
        columns.forEach(column -> column.setPrefWidth(270));
        var scroll = Widgets.scrolling(new HBox(28, columns.toArray(Node[]::new)));
        scroll.setMaxHeight(shell.stage().getScene().getHeight() - 190);
        shell.showSheet("Keyboard shortcuts", scroll);
    }

    private static Stream<MenuItem> withShortcuts(MenuItem item) {
        return item instanceof Menu menu
                ? menu.getItems().stream().flatMap(HelpActions::withShortcuts)
                : Stream.of(item).filter(_ -> item.getAccelerator() != null);
    }

    private static void showAbout(Shell shell, String version) {
        var facts = new KeyValues();
        facts.addEntry("Version", version);
        DeviceStatus device = shell.workspace().deviceProperty().get();
        if (device != null) {
            facts.addEntry("Device", device.info().name());
            facts.addEntry(
                    "Driver",
                    Objects.requireNonNullElse(device.trouble(), device.info().driver()));
        }
        facts.addEntry("Java", Runtime.version() + ", JavaFX " + System.getProperty("javafx.version"));
        facts.addEntry("Settings", shell.workspace().settings().folder().toString());
        var text = new VBox(
                12, Widgets.wrapped("Builds, runs, explains and times WebGPU render bundles, with no browser."), facts);
        text.setPrefWidth(420);
        shell.showSheet("About Bundlescope", new HBox(18, new Logo(72), text));
    }
}
