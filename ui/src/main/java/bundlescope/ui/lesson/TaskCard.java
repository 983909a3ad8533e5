package bundlescope.ui.lesson;

import bundlescope.debugger.lesson.Judge;
import bundlescope.debugger.lesson.Lesson;
import bundlescope.scene.run.Picture;
import bundlescope.ui.frame.Shell;
import bundlescope.ui.picture.Thumbnail;
import bundlescope.ui.widgets.Badge;
import bundlescope.ui.widgets.IconButton;
import bundlescope.ui.widgets.MarkdownView;
import bundlescope.ui.widgets.SectionHeader;
import bundlescope.ui.widgets.Tone;
import bundlescope.ui.widgets.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// The task, a tick for each goal that is met, what the first unmet one still lacks, and the ways to get help.
final class TaskCard extends VBox {
    private static final int TARGET_WIDTH = 480;
    private static final int TARGET_HEIGHT = 300;

    private final Shell shell;
    private final Badge status = new Badge("checking", Tone.NEUTRAL);
    private final VBox goals = Widgets.styled(new VBox(), "goals");
    private final BooleanProperty done = new SimpleBooleanProperty();
    private final Button target;
    private final Subscription following;

    /// @param next opens the next lesson; null in the last
    TaskCard(Shell shell, LessonModel model, Lesson lesson, @Nullable Runnable next) {
        this.shell = shell;
        getStyleClass().add("task");
        status.setId("task-status");
        target = new IconButton(Feather.IMAGE, "Show the picture to aim for", () -> {});
        target.setId("task-target");
        var again = new IconButton(Feather.ROTATE_CCW, "Start this lesson over", () -> model.startOver(lesson));
        again.setId("task-again");
        var header = new SectionHeader("Your task", target, again);
        header.getChildren().add(1, status);

        var hint = new ToggleButton("Hint");
        hint.setId("task-hint");
        hint.setTooltip(Widgets.tooltip("Say how to do it"));
        Button solution = Widgets.button(
                "Show the solution",
                "Put a solution in place of your work. Undo takes it back.",
                () -> model.showSolution(lesson));
        solution.setId("task-solution");
        Button onward = next == null
                ? Widgets.button(
                        "See the samples",
                        "Go to the start page",
                        () -> shell.startPageShowingProperty().set(true),
                        "accent")
                : Widgets.button("Next lesson", "Go on. Your work on this one is kept.", next, "accent");
        onward.setId("task-next");
        onward.setMaxWidth(Double.MAX_VALUE);

        getChildren()
                .addAll(
                        header,
                        markdown(lesson.task()),
                        goals,
                        Widgets.showWhen(
                                Widgets.styled(markdown(lesson.hint()), "hint"),
                                hint.selectedProperty().and(done.not())),
                        Widgets.showWhen(new HBox(6, hint, solution), done.not()),
                        Widgets.showWhen(onward, done));
        following = model.assessmentProperty().subscribe(this::show);
    }

    void stopFollowing() {
        following.unsubscribe();
    }

    private MarkdownView markdown(String text) {
        var view = new MarkdownView(shell::follow);
        view.setMarkdown(text);
        return view;
    }

    private void show(Judge.@Nullable Assessment assessment) {
        Optional<Picture> picture = Optional.ofNullable(assessment).flatMap(Judge.Assessment::target);
        target.setDisable(picture.isEmpty());
        target.setOnAction(_ -> picture.ifPresent(this::showTarget));
        if (assessment == null) {
            return;
        }
        List<Judge.Mark> marks = assessment.marks();
        done.set(assessment.isDone());
        status.setText(
                done.get() ? "done" : marks.stream().filter(Judge.Mark::isMet).count() + " of " + marks.size());
        status.setTone(done.get() ? Tone.SUCCESS : Tone.ACCENT);
        goals.getChildren().clear();
        boolean explained = false;
        for (Judge.Mark mark : marks) {
            goals.getChildren().add(row(mark));
            if (!mark.isMet() && !explained) {
                goals.getChildren().add(Widgets.wrapped(mark.missing().orElseThrow(), "muted", "small", "missing"));
                explained = true;
            }
        }
    }

    private static Node row(Judge.Mark mark) {
        Label row = Widgets.wrapped(mark.goal(), "goal");
        row.setGraphic(mark.isMet() ? Tone.SUCCESS.icon() : new FontIcon(Feather.CIRCLE));
        row.setAccessibleText(
                mark.goal() + mark.missing().map(lack -> ": not yet. " + lack).orElse(": done"));
        mark.missing().ifPresent(lack -> row.setTooltip(Widgets.tooltip(lack)));
        return row;
    }

    private void showTarget(Picture picture) {
        var frame = new Thumbnail(TARGET_WIDTH, TARGET_HEIGHT, Feather.IMAGE);
        frame.show(picture);
        shell.showSheet("The picture to aim for", frame);
    }
}
