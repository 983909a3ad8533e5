package bundlescope.ui.lesson;

import bundlescope.ui.files.Documents;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.frame.Side;
import bundlescope.ui.widgets.IconButton;
import bundlescope.ui.widgets.MarkdownView;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import bundlescope.ui.workspace.SampleScene;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// A lesson's text, with its task below and the way to the other lessons above. It has a column of its own, so that
/// it stays in sight whichever pane one of its links brings forward.
public final class LessonPane extends BorderPane {
    /// A window narrower than this has no room for both the lesson and the right dock.
    private static final double WIDE = 1600;

    private final LessonModel model;
    private final List<SampleScene> lessons;
    private final int index;

    private LessonPane(Shell shell, LessonModel model, LessonModel.Open open) {
        this.model = model;
        lessons = model.course().lessons();
        index = lessons.indexOf(open.sample());
        setId("lesson");
        var text = new MarkdownView(shell::follow);
        text.setMarkdown(open.lesson().start().notes());
        var page = new VBox(Widgets.wrapped(open.sample().displayName(), "lesson-title"), text);
        setTop(navigation());
        setCenter(Widgets.scrolling(Widgets.styled(page, "lesson-text")));
        var task = new TaskCard(shell, model, open.lesson(), index + 1 < lessons.size() ? () -> go(1) : null);
        setBottom(task);
        parentProperty().subscribe((_, parent) -> {
            if (parent == null) {
                task.stopFollowing();
            }
        });
    }

    public static void install(Shell shell) {
        shell.addStylesheet(LessonPane.class, "lesson.css");
        var model = new LessonModel(shell.workspace(), Documents.of(shell));
        BooleanProperty dockOpen = shell.dock(Side.RIGHT).openProperty();
        var closedForLesson = new SimpleBooleanProperty();
        Runnable reopenDock = () -> {
            dockOpen.set(dockOpen.get() || closedForLesson.get());
            closedForLesson.set(false);
        };
        shell.workspace().onClose(reopenDock);
        model.openProperty().subscribe((_, open) -> {
            shell.layout().setGuide(open == null ? null : new LessonPane(shell, model, open));
            if (open == null) {
                reopenDock.run();
            } else if (dockOpen.get() && !(shell.stage().getWidth() >= WIDE)) {
                closedForLesson.set(true);
                dockOpen.set(false);
            }
        });
    }

    private Node navigation() {
        var all = new MenuButton("Lesson " + (index + 1) + " of " + lessons.size());
        all.getStyleClass().add("flat");
        all.setId("lesson-list");
        all.setTooltip(Widgets.tooltip("Go to another lesson. Your work on this one is kept."));
        Runnable fill =
                () -> all.getItems().setAll(lessons.stream().map(this::item).toList());
        all.setOnShowing(_ -> fill.run());
        fill.run();
        HBox bar = Widgets.toolbar(
                all,
                Widgets.spacer(),
                arrow(Feather.CHEVRON_LEFT, "Previous lesson", -1),
                arrow(Feather.CHEVRON_RIGHT, "Next lesson", 1));
        return Widgets.styled(bar, "lesson-bar");
    }

    private MenuItem item(SampleScene lesson) {
        var item = new MenuItem(model.course().headingOf(lesson));
        item.setGraphic(model.course().done().contains(lesson.name()) ? Tone.SUCCESS.icon() : null);
        item.setOnAction(_ -> model.goTo(lesson));
        return item;
    }

    private Node arrow(Ikon icon, String description, int by) {
        var button = new IconButton(icon, description, () -> go(by));
        button.setId(by < 0 ? "lesson-back" : "lesson-forward");
        button.setDisable(index + by < 0 || index + by >= lessons.size());
        return button;
    }

    private void go(int by) {
        model.goTo(lessons.get(index + by));
    }
}
