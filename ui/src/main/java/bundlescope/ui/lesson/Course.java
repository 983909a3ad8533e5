package bundlescope.ui.lesson;

import bundlescope.ui.workspace.SampleScene;
import bundlescope.ui.workspace.Settings;
import bundlescope.ui.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;

/// The lessons in their order, and which of them the learner has done.
public final class Course {
    private static final String DONE = "lessons.done";

    private final Settings settings;
    private final List<SampleScene> lessons;
    private final ObservableSet<String> done = FXCollections.observableSet(new TreeSet<>());

    private Course(Workspace workspace) {
        settings = workspace.settings();
        lessons = workspace.samples().stream().filter(SampleScene::isLesson).toList();
        List<String> remembered = List.of(settings.get(DONE, "").split(" ", -1));
        lessons.stream().map(SampleScene::name).filter(remembered::contains).forEach(done::add);
    }

    public static Course of(Workspace workspace) {
        return workspace.shared(Course.class, Course::new);
    }

    public List<SampleScene> lessons() {
        return lessons;
    }

    /// From 1.
    public int numberOf(SampleScene lesson) {
        return lessons.indexOf(lesson) + 1;
    }

    /// Such as "3. First bundle".
    public String headingOf(SampleScene lesson) {
        return numberOf(lesson) + ". " + lesson.displayName();
    }

    /// The names of the lessons that are done.
    public ObservableSet<String> done() {
        return done;
    }

    public BooleanBinding isDone(SampleScene lesson) {
        return Bindings.createBooleanBinding(() -> done.contains(lesson.name()), done);
    }

    public Optional<SampleScene> firstUndone() {
        return lessons.stream().filter(lesson -> !done.contains(lesson.name())).findFirst();
    }

    void markDone(SampleScene lesson) {
        done.add(lesson.name());
        settings.put(DONE, String.join(" ", done));
    }

    /// Where the learner's work on a lesson is kept while they are at another.
    Path workOn(SampleScene lesson) {
        return settings.folder().resolve(lesson.name() + ".json");
    }
}
