package bundlescope.debugger.lesson;

import bundlescope.scene.Scene;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.json.JsonObject;
import java.util.List;
import java.util.stream.Stream;

/// A scene, whose notes are the lesson's text, and a task on it.
///
/// @param definition the task's file, as `docs/lessons.md` describes it
public record Lesson(Scene start, JsonObject definition) {
    /// What the learner is asked to do, in Markdown.
    public String task() {
        return definition.text("task", "");
    }

    /// In Markdown.
    public String hint() {
        return definition.text("hint", "");
    }

    /// Every lesson's first goal is a run without errors.
    List<Goal> goals() {
        return Stream.concat(
                        Stream.of(new Goal.NoErrors()),
                        definition.array("goals").items().stream().map(goal -> Goal.of((JsonObject) goal)))
                .toList();
    }

    /// One way to do the task.
    public Edit solution() {
        return new Patch(definition.array("solution")).applyTo(start);
    }

    /// How many frames the goals look at.
    int frames() {
        return (int) definition.number("frames", Scene.DEFAULT_FRAMES);
    }

    /// The scene with the params that it is judged by, which bring into a few frames what else takes seconds.
    Scene asJudged(Scene scene) {
        JsonObject params = definition.object("params");
        Scene judged = scene;
        for (String name : params.keys()) {
            judged = judged.withParam(name, params.number(name, 0));
        }
        return judged;
    }
}
