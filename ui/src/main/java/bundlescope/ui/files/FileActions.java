package bundlescope.ui.files;

import bundlescope.scene.Scene;
import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.MenuName;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Source;
import bundlescope.ui.workspace.Workspace;
import java.util.LinkedHashMap;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import org.kordamp.ikonli.feather.Feather;

/// The File and Samples menus, dropped files, the window's title, and the question before it closes.
public final class FileActions {
    /// A way to start a scene: a sample, without its title and notes.
    private record Template(String text, String sample) {}

    private static final List<Template> TEMPLATES = List.of(
            new Template("A triangle in a bundle", "basics/triangle"),
            new Template("A bundle with a live uniform", "basics/live-uniform"),
            new Template("Dynamic offsets", "basics/offset-array"),
            new Template("Indirect draws", "basics/indirect"),
            new Template("A compute pass", "basics/compute-double"));

    private final Shell shell;
    private final Workspace workspace;
    private final Documents documents;

    private FileActions(Shell shell) {
        this.shell = shell;
        workspace = shell.workspace();
        documents = Documents.of(shell);
    }

    public static void install(Shell shell) {
        var actions = new FileActions(shell);
        actions.addFileMenu();
        actions.addSamplesMenu();
        actions.acceptDrops();
        actions.bindTitle();
    }

    /// Ends the File menu, so call it after the other features.
    public static void installQuit(Shell shell) {
        Recovery recovery = Recovery.of(shell);
        Runnable quit = () -> Documents.of(shell).confirmDiscard(() -> {
            recovery.discard();
            shell.stage().hide();
        });
        shell.addActions(MenuName.FILE, new Action("Quit", quit).shortcut("Shortcut+Q"));
        shell.stage().setOnCloseRequest(request -> {
            request.consume();
            quit.run();
        });
    }

    /// Opens the first document, and offers any work that an earlier process left.
    public static void start(Shell shell, Source first) {
        Recovery recovery = Recovery.of(shell);
        Documents.of(shell).openFirst(first);
        recovery.offerAbandonedWork();
    }

    private void addFileMenu() {
        var open = new Action("Open…", documents::chooseAndOpen)
                .icon(Feather.FOLDER)
                .shortcut("Shortcut+O");
        var nothingOpen = workspace.document().openingsProperty().isEqualTo(0);
        var save = new Action("Save", documents::save)
                .icon(Feather.SAVE)
                .shortcut("Shortcut+S")
                .disabledWhen(nothingOpen);
        shell.addItems(
                MenuName.FILE,
                new Action("New scene", () -> documents.openNew(Scene.EMPTY))
                        .shortcut("Shortcut+N")
                        .menuItem(),
                templatesMenu(),
                open.menuItem(),
                recentMenu());
        shell.addActions(
                MenuName.FILE,
                save,
                new Action("Save as…", documents::saveAs)
                        .shortcut("Shortcut+Shift+S")
                        .disabledWhen(nothingOpen));
        shell.layout().leadingTools().addAll(List.of(open.button(), save.button()));
    }

    private Menu templatesMenu() {
        var menu = new Menu("New from template");
        for (Template template : TEMPLATES) {
            workspace
                    .sample(template.sample())
                    .ifPresent(sample -> menu.getItems()
                            .add(new Action(template.text(), () -> documents.openNew(untitled(sample))).menuItem()));
        }
        return menu;
    }

    private static Scene untitled(SampleScene sample) {
        return new Scene(sample.loader().get().json().without("title").without("notes"));
    }

    private Menu recentMenu() {
        RecentFiles recent = RecentFiles.of(workspace);
        var menu = new Menu("Open recent");
        Runnable fill = () -> {
            menu.getItems()
                    .setAll(recent.list().stream()
                            .map(file ->
                                    new Action(file.toString(), () -> documents.open(new Source.File(file))).menuItem())
                            .toList());
            menu.getItems().addAll(new SeparatorMenuItem(), new Action("Clear the list", recent::clear).menuItem());
            menu.setDisable(recent.list().isEmpty());
        };
        recent.list().subscribe(fill);
        fill.run();
        return menu;
    }

    private void addSamplesMenu() {
        var groups = new LinkedHashMap<String, Menu>();
        for (SampleScene sample : workspace.samples()) {
            var item =
                    new Action(sample.displayName(), () -> documents.open(new Source.Sample(sample.name()))).menuItem();
            groups.computeIfAbsent(sample.group(), _ -> new Menu(sample.groupName()))
                    .getItems()
                    .add(item);
        }
        shell.addItems(MenuName.SAMPLES, groups.values().toArray(MenuItem[]::new));
    }

    /// Filters, so that a file is opened wherever it is dropped, a text field included.
    private void acceptDrops() {
        var scene = shell.stage().getScene();
        scene.addEventFilter(DragEvent.DRAG_OVER, drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
                drag.consume();
            }
        });
        scene.addEventFilter(
                DragEvent.DRAG_DROPPED,
                drag -> drag.getDragboard().getFiles().stream().findFirst().ifPresent(file -> {
                    documents.open(new Source.File(file.toPath()));
                    drag.setDropCompleted(true);
                    drag.consume();
                }));
    }

    private void bindTitle() {
        Document document = workspace.document();
        shell.stage()
                .titleProperty()
                .bind(Bindings.createStringBinding(
                        () -> (document.dirty().get() ? "• " : "")
                                + document.source().name() + " – Bundlescope",
                        document.dirty(),
                        document.sourceProperty()));
    }
}
