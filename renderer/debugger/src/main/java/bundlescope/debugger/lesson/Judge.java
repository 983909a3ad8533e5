package bundlescope.debugger.lesson;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.run.Picture;
import bundlescope.webgpu.backend.Adapter;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Holds a learner's work against a lesson's goals. The solution runs once, on the same device, to give the pictures.
/// Use it on one thread.
public final class Judge {
    /// @param missing what the work still lacks; empty once the goal is met
    public record Mark(String goal, Optional<String> missing) {
        public boolean isMet() {
            return missing.isEmpty();
        }
    }

    /// @param target the solution's last picture
    public record Assessment(List<Mark> marks, Optional<Picture> target) {
        public boolean isDone() {
            return marks.stream().allMatch(Mark::isMet);
        }
    }

    private final Lesson lesson;
    private @Nullable Outcome solution;

    public Judge(Lesson lesson) {
        this.lesson = lesson;
    }

    /// Work that cannot run meets no goal.
    public Assessment assess(Scene work, Adapter adapter, BooleanSupplier cancelled) {
        if (solution == null) {
            solution = run(lesson.solution().scene(), adapter, cancelled);
        }
        Outcome wanted = solution;
        Stream<Mark> marks;
        try {
            Outcome outcome = run(work, adapter, cancelled);
            marks = lesson.goals().stream().map(goal -> new Mark(goal.text(), goal.missing(outcome, wanted)));
        } catch (SceneException trouble) {
            var reason = Optional.of("The scene cannot run: " + trouble.getMessage());
            marks = lesson.goals().stream().map(goal -> new Mark(goal.text(), reason));
        }
        return new Assessment(
                marks.toList(), wanted.pictures().reversed().stream().findFirst());
    }

    private Outcome run(Scene scene, Adapter adapter, BooleanSupplier cancelled) {
        return Outcome.of(lesson.asJudged(scene), lesson.frames(), adapter, cancelled);
    }
}
