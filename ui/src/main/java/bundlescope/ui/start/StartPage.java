package bundlescope.ui.start;

import bundlescope.scene.Scene;
import bundlescope.ui.files.Documents;
import bundlescope.ui.files.RecentFiles;
import bundlescope.ui.frame.Action;
import bundlescope.ui.frame.MenuName;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.lesson.Course;
import bundlescope.ui.widgets.Logo;
import bundlescope.ui.widgets.SectionHeader;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// The page that covers the docks until a scene is open, and whenever the user goes home.
public final class StartPage extends BorderPane {
    private final Shell shell;
    private final Gallery gallery;

    private StartPage(Shell shell) {
        this.shell = shell;
        gallery = new Gallery(shell);
        setId("start-page");
        setLeft(sidebar());
        setCenter(Widgets.scrolling(gallery));
    }

    public static void install(Shell shell) {
        shell.addStylesheet(StartPage.class, "start.css");
        BooleanProperty showing = shell.startPageShowingProperty();
        BooleanBinding nothingOpen =
                shell.workspace().document().openingsProperty().isEqualTo(0);
        shell.onLink("sample", name -> Documents.of(shell).open(new Source.Sample(name)));
        var home = new Action("Start page", () -> showing.set(!showing.get() || nothingOpen.get()))
                .checkedWhen(showing)
                .icon(Feather.GRID)
                .shortcut("Shortcut+Shift+H");
        shell.addActions(MenuName.SAMPLES, home);
        Button button = home.button();
        button.setId("home");
        shell.layout().leadingTools().addFirst(button);

        // The page is made only if it is still wanted once the first document has had its chance to open.
        BooleanBinding wanted = showing.and(shell.stage().showingProperty())
                .and(Documents.of(shell).openingFirst().not());
        shell.workspace().onClose(wanted::dispose);
        wanted.subscribe((_, now) -> {
            button.pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), now);
            if (now) {
                StartPage page = shell.workspace().shared(StartPage.class, _ -> new StartPage(shell));
                shell.layout().setStartPage(page);
                page.gallery.render();
            } else {
                Thumbnails.of(shell.workspace()).cancelWaiting();
            }
        });
    }

    private Node sidebar() {
        Documents documents = Documents.of(shell);
        Document document = shell.workspace().document();
        var back = command(
                Feather.ARROW_LEFT,
                "",
                "Go back to the scene that is open",
                () -> shell.startPageShowingProperty().set(false));
        back.textProperty().bind(document.sourceProperty().map(source -> "Back to " + source.name()));
        var brand = Widgets.styled(new HBox(new Logo(36), Widgets.label("Bundlescope", "brand-name")), "brand");
        var recent = new VBox(2);
        ObservableList<Path> files = RecentFiles.of(shell.workspace()).list();
        files.subscribe(() -> listRecent(recent, files));
        listRecent(recent, files);
        var sidebar = new VBox(
                brand,
                Widgets.wrapped("Build, run, explain and time WebGPU render bundles.", "muted", "tagline"),
                Widgets.showWhen(back, document.openingsProperty().greaterThan(0)),
                command(
                        Feather.FILE_PLUS,
                        "New scene",
                        "Start from an empty scene",
                        () -> documents.openNew(Scene.EMPTY)),
                command(Feather.FOLDER, "Open a file…", "Open a scene or a capture", documents::chooseAndOpen),
                Widgets.styled(new SectionHeader("Learn"), "recent-header"),
                lessons(),
                Widgets.styled(new SectionHeader("Recent files"), "recent-header"),
                recent);
        sidebar.setMinHeight(0);
        return Widgets.styled(sidebar, "start-sidebar");
    }

    private Node lessons() {
        Course course = Course.of(shell.workspace());
        Supplier<SampleScene> next =
                () -> course.firstUndone().orElse(course.lessons().getFirst());
        Button go = command(
                Feather.BOOK_OPEN,
                "",
                "Open the first lesson that you have not done",
                () -> Documents.of(shell).open(new Source.Sample(next.get().name())));
        go.setId("continue-lessons");
        var progress = new ProgressBar();
        progress.setMaxWidth(Double.MAX_VALUE);
        var count = Widgets.label("", "muted", "small");
        Runnable show = () -> {
            int done = course.done().size();
            int all = course.lessons().size();
            go.setText(done % all == 0 ? "Start the lessons" : "Go on with lesson " + course.numberOf(next.get()));
            progress.setProgress((double) done / all);
            count.setText(done + " of " + all + " done");
        };
        course.done().subscribe(show);
        show.run();
        return new VBox(go, Widgets.styled(new VBox(Widgets.styled(progress, "small"), count), "course-progress"));
    }

    private void listRecent(VBox box, List<Path> files) {
        box.getChildren().clear();
        for (Path file : files) {
            var source = new Source.File(file);
            box.getChildren()
                    .add(command(
                            Feather.FILE,
                            source.name(),
                            file.toString(),
                            () -> Documents.of(shell).open(source)));
        }
        if (files.isEmpty()) {
            box.getChildren()
                    .add(Widgets.wrapped(
                            "None yet. You can drop a scene file anywhere in this window.", "muted", "tagline"));
        }
    }

    private static Button command(Ikon icon, String text, String help, Runnable action) {
        Button button = Widgets.button(text, help, action, "start-command");
        button.setGraphic(new FontIcon(icon));
        button.setMinWidth(0);
        return button;
    }
}
