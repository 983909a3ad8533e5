package bundlescope.ui.workspace;

import bundlescope.debugger.lesson.Lesson;
import bundlescope.scene.Scene;
import bundlescope.scene.json.JsonObject;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/// A scene that comes with the application.
///
/// @param name its group and its own name, such as `basics/triangle`
/// @param loader reads it, on any thread
/// @param task reads a lesson's task, on any thread
public record SampleScene(String name, String title, Supplier<Scene> loader, Supplier<Optional<JsonObject>> task) {
    /// Reads the scene with its task, if it is a lesson.
    public Optional<Lesson> lesson() {
        return task.get().map(definition -> new Lesson(loader.get(), definition));
    }

    public boolean isLesson() {
        return group().equals("lessons");
    }

    public String group() {
        return name.substring(0, name.indexOf('/'));
    }

    /// The group as a heading: "Basics".
    public String groupName() {
        return inWords(group());
    }

    /// Its own name in words: "Live uniform".
    public String displayName() {
        return inWords(name.substring(name.indexOf('/') + 1));
    }

    private static String inWords(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1).replace('-', ' ');
    }
}
