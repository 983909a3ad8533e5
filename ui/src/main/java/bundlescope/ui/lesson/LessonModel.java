package bundlescope.ui.lesson;

import bundlescope.debugger.engine.Request;
import bundlescope.debugger.engine.Work;
import bundlescope.debugger.lesson.Judge;
import bundlescope.debugger.lesson.Lesson;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneFiles;
import bundlescope.ui.editing.Editing;
import bundlescope.ui.files.Documents;
import bundlescope.ui.workspace.Document;
import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Source;
import bundlescope.ui.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/// The lesson that is open, and how far the document meets its goals. A lesson lasts until another document is
/// opened, so saving it as a file does not end it.
final class LessonModel {
    record Open(SampleScene sample, Lesson lesson, Judge judge) {}

    private final Workspace workspace;
    private final Documents documents;
    private final Document document;
    private final Course course;
    private final ReadOnlyObjectWrapper<@Nullable Open> open = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Judge.@Nullable Assessment> assessment = new ReadOnlyObjectWrapper<>();
    private final PauseTransition pause = new PauseTransition(Duration.millis(150));
    private @Nullable Request<?> assessing;

    /// Until the kept work has been read, an unedited scene does not mean that the learner gave it up.
    private boolean workTakenUp;

    LessonModel(Workspace workspace, Documents documents) {
        this.workspace = workspace;
        this.documents = documents;
        document = workspace.document();
        course = Course.of(workspace);
        document.openingsProperty().subscribe((_, _) -> followDocument());
        workspace.playback().sceneProperty().subscribe(this::assessSoon);
        workspace.onClose(pause::stop);
    }

    Course course() {
        return course;
    }

    ReadOnlyObjectProperty<@Nullable Open> openProperty() {
        return open.getReadOnlyProperty();
    }

    /// Null until the open lesson has been judged once.
    ReadOnlyObjectProperty<Judge.@Nullable Assessment> assessmentProperty() {
        return assessment.getReadOnlyProperty();
    }

    void showSolution(Lesson lesson) {
        workspace.playback().params().reset();
        Editing.of(workspace).apply("Show the solution", (_, _) -> lesson.solution());
    }

    void startOver(Lesson lesson) {
        workspace.playback().params().reset();
        document.edit("Start over", _ -> lesson.start());
    }

    /// Opens another lesson. The work on this one is kept for the learner's return, so there is nothing to ask.
    void goTo(SampleScene next) {
        Open from = open.get();
        var source = new Source.Sample(next.name());
        if (from == null
                || (!workTakenUp && !document.dirty().get())
                || document.file().isPresent()
                || document.brokenTextProperty().get() != null) {
            documents.open(source);
            return;
        }
        Scene work = workspace.playback().scene();
        workspace.jobs().<Boolean>inBackground("Keeping your work", _ -> keep(work, from), kept -> {
            if (open.get() != from) {
                return;
            }
            if (kept && work == workspace.playback().scene()) {
                document.open(next.loader().get(), source);
            } else {
                documents.open(source);
            }
        });
    }

    /// False if it cannot be written; the learner is then asked what to do with it.
    private boolean keep(Scene work, Open from) {
        Path file = course.workOn(from.sample());
        try {
            if (work.equals(from.lesson().start())) {
                Files.deleteIfExists(file);
            } else {
                Files.createDirectories(file.getParent());
                SceneFiles.save(work, file);
            }
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    private void followDocument() {
        Optional<SampleScene> sample =
                document.source() instanceof Source.Sample(String name) ? workspace.sample(name) : Optional.empty();
        Open now = sample.flatMap(found -> found.lesson().map(lesson -> new Open(found, lesson, new Judge(lesson))))
                .orElse(null);
        workTakenUp = false;
        assessment.set(null);
        open.set(now);
        assessSoon();
        if (now != null && document.scene().equals(now.lesson().start())) {
            takeUpWork(course.workOn(now.sample()));
        }
    }

    private void takeUpWork(Path file) {
        Scene opened = document.scene();
        workspace
                .jobs()
                .<Scene>inBackground(
                        "Reading your work", _ -> Files.exists(file) ? SceneFiles.read(file) : opened, work -> {
                            if (document.scene() == opened) {
                                workTakenUp = true;
                                document.edit("Take up earlier work", _ -> work);
                            }
                        });
    }

    /// Waits a moment, so that the picture comes first and a dragged slider is judged where it stops.
    private void assessSoon() {
        if (assessing != null) {
            assessing.cancel();
        }
        pause.stop();
        Open now = open.get();
        if (now != null) {
            pause.setOnFinished(_ -> assess(now, workspace.playback().scene()));
            pause.play();
        }
    }

    private void assess(Open now, Scene work) {
        Work<Judge.Assessment> judging =
                (adapter, progress) -> now.judge().assess(work, adapter, progress::isCancelled);
        assessing = workspace.jobs().latest(this, judging, found -> {
            assessment.set(found);
            if (found.isDone()) {
                course.markDone(now.sample());
            }
        });
    }
}
