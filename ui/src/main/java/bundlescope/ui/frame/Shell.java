package bundlescope.ui.frame;

import bundlescope.scene.json.Pointer;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Jobs;
import bundlescope.ui.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.Stage;

/// What a [Feature] sees of the window. Use it on the FX thread only.
public final class Shell {
    private final Workspace workspace;
    private final Stage stage;
    private final Consumer<String> browser;
    private final BooleanProperty startPageShowing = new SimpleBooleanProperty(true);
    private final Map<Side, Dock> docks = new EnumMap<>(Side.class);
    private final Map<MenuName, Menu> menus = new EnumMap<>(MenuName.class);
    private final Map<String, Consumer<String>> linkHandlers = new HashMap<>();
    private final Sheets sheets = new Sheets();
    private final FileDialogs files;
    private final WindowLayout layout;

    /// Gives the stage its scene, still with no pane in it.
    ///
    /// @param browser opens a web address in the user's browser
    public Shell(Workspace workspace, Stage stage, Consumer<String> browser) {
        this.workspace = workspace;
        this.stage = stage;
        this.browser = browser;
        files = new FileDialogs(stage, workspace.settings());
        for (Side side : Side.values()) {
            docks.put(side, new Dock(side, startPageShowing));
        }
        for (MenuName name : MenuName.values()) {
            var menu = new Menu(name.title());
            menu.visibleProperty().bind(Bindings.isNotEmpty(menu.getItems()));
            menus.put(name, menu);
        }
        layout = new WindowLayout(workspace, docks, List.copyOf(menus.values()), startPageShowing, sheets.layer());
        stage.setScene(new javafx.scene.Scene(layout.root()));
        workspace
                .settings()
                .themeProperty()
                .subscribe(theme -> theme.applyTo(stage.getScene().getStylesheets()));
        onLink("pane", id -> pane(id).ifPresent(DockedPane::show));
        onLink("step", pointer -> workspace.selection().select(Pointer.parse(pointer.startsWith("/") ? pointer : "")));
    }

    public Workspace workspace() {
        return workspace;
    }

    public Stage stage() {
        return stage;
    }

    /// Adds a tab at the end of a dock. Its content is made when it is first shown, which is never during this call
    /// while the window starts.
    ///
    /// @param id a lower-case word that names the pane in links and settings, such as `problems`
    public DockedPane addPane(Side side, String id, String title, Supplier<? extends Node> content) {
        var pane = new DockedPane(id, title, dock(side), content);
        dock(side).tabs().getTabs().add(pane.tab());
        return pane;
    }

    public Optional<DockedPane> pane(String id) {
        return docks.values().stream()
                .flatMap(dock -> dock.panes().stream())
                .filter(pane -> pane.id().equals(id))
                .findFirst();
    }

    public Dock dock(Side side) {
        return Objects.requireNonNull(docks.get(side));
    }

    /// Adds a group of actions to a menu, under a separator. Their shortcuts then work anywhere in the window.
    public void addActions(MenuName menu, Action... group) {
        addItems(menu, Stream.of(group).map(Action::menuItem).toArray(MenuItem[]::new));
    }

    /// Like [#addActions], for a group with submenus.
    public void addItems(MenuName menu, MenuItem... group) {
        List<MenuItem> items = Objects.requireNonNull(menus.get(menu)).getItems();
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        items.addAll(List.of(group));
    }

    /// Adds the stylesheet that lies beside a class in the resources.
    public void addStylesheet(Class<?> owner, String name) {
        stage.getScene()
                .getStylesheets()
                .add(Objects.requireNonNull(owner.getResource(name), name).toExternalForm());
    }

    /// The places outside the docks where the window's own features put their controls.
    public WindowLayout layout() {
        return layout;
    }

    /// Whether the start page covers the docks.
    public BooleanProperty startPageShowingProperty() {
        return startPageShowing;
    }

    /// Shows content over the window until the user takes a choice or presses Escape. The last choice is the main one.
    ///
    /// @return what closes the sheet
    public Runnable showSheet(String title, Node content, Choice... choices) {
        return sheets.show(title, content, choices.length == 0 ? List.of(Choice.dismiss("Close")) : List.of(choices));
    }

    /// A sheet whose content is a sentence or two.
    public Runnable ask(String title, String message, Choice... choices) {
        var text = Widgets.wrapped(message, "muted");
        text.setPrefWidth(420);
        return showSheet(title, text, choices);
    }

    public FileDialogs files() {
        return files;
    }

    /// Writes one file.
    @FunctionalInterface
    public interface Writing {
        void to(Path file) throws IOException;
    }

    /// Asks where to save something made from the document, writes it in the background, and says so.
    ///
    /// @param what such as "the picture"
    /// @param kind of the file, such as "PNG pictures"
    /// @param ending of the name that is offered, after the document's own
    public void saveAs(String what, String kind, String ending, Writing writing) {
        files.chooseToSave("Save " + what, kind, workspace.document().baseName() + ending)
                .ifPresent(file -> {
                    Jobs.Task<Path> task = _ -> {
                        writing.to(file);
                        return file;
                    };
                    workspace
                            .jobs()
                            .inBackground(
                                    "Saving " + what,
                                    task,
                                    _ -> workspace.notices().post(Tone.SUCCESS, "Saved " + what, file.toString()));
                });
    }

    /// Says what a link of the form `scheme:rest` does. `pane:ID` and `step:POINTER` are there from the start.
    public void onLink(String scheme, Consumer<String> handler) {
        linkHandlers.put(scheme, handler);
    }

    /// Follows a link in text that may come from a stranger: a web address is shown before it is opened.
    public void follow(String link) {
        int colon = Math.max(0, link.indexOf(':'));
        String scheme = link.substring(0, colon).toLowerCase(Locale.ROOT);
        Consumer<String> handler = linkHandlers.get(scheme);
        if (handler != null) {
            handler.accept(link.substring(colon + 1));
        } else if (scheme.equals("https") || scheme.equals("http")) {
            ask(
                    "Open this link in your browser?",
                    link,
                    Choice.dismiss("Cancel"),
                    new Choice("Open", () -> browse(link)));
        } else {
            workspace.notices().post(Tone.WARNING, "This link leads nowhere", link);
        }
    }

    /// Opens an address of the product's own, such as a section of the specification, in the user's browser.
    public void browse(String address) {
        browser.accept(address);
    }
}
