package bundlescope.samples;

import bundlescope.scene.Scene;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import java.util.Optional;

/// A scene that comes with the program.
///
/// @param name its folder and file, such as `basics/triangle`
public record Sample(String name, String title) {
    /// The folder: `basics`.
    public String group() {
        return name.substring(0, name.indexOf('/'));
    }

    /// The name without its folder: `triangle`.
    public String shortName() {
        return name.substring(name.indexOf('/') + 1);
    }

    /// The text of its file.
    public String text() {
        return Samples.resource(name + ".json");
    }

    public Scene scene() {
        return Scene.parse(text());
    }

    /// A lesson's task, from the file beside its scene.
    public Optional<JsonObject> task() {
        return group().equals("lessons")
                ? Optional.of((JsonObject) Json.parse(Samples.resource(name + ".task.json")))
                : Optional.empty();
    }
}
