package bundlescope.scene;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.JsonWriter;
import java.util.HashMap;
import java.util.Map;

/// A scene's text for an editor: as in its file, but with a short placeholder for each piece of large data.
public final class SceneText {
    private static final int LARGE_BYTES = 256;
    private static final int LARGE_NUMBERS = 512;

    private final Map<Json, Json> placeholders = new HashMap<>();
    private final String text;

    private SceneText(Scene scene) {
        text = JsonWriter.text(scene.json(), SceneLayout.INSTANCE, this::shorten) + "\n";
    }

    public static SceneText of(Scene scene) {
        return new SceneText(scene);
    }

    public String text() {
        return text;
    }

    /// The scene that an edited copy of [#text] stands for, with its placeholders back as data.
    ///
    /// @throws SceneException if it is not JSON, or not a scene
    public Scene parse(String edited) {
        Scene scene = Scene.parse(edited);
        return placeholders.isEmpty() ? scene : Scene.of(restore(scene.json()));
    }

    private Json shorten(Json value) {
        return switch (value) {
            case JsonBytes bytes when bytes.size() > LARGE_BYTES -> placeholder(bytes, bytes.size() + " bytes");
            case JsonArray list
            when list.size() > LARGE_NUMBERS && list.holdsOnlyNumbers() -> placeholder(list, list.size() + " numbers");
            default -> value;
        };
    }

    private Json placeholder(Json data, String size) {
        Json placeholder = Json.of("<data " + (placeholders.size() + 1) + ": " + size + ">");
        placeholders.put(placeholder, data);
        return placeholder;
    }

    private Json restore(Json value) {
        return switch (value) {
            case JsonString _ -> placeholders.getOrDefault(value, value);
            case JsonArray list ->
                new JsonArray(list.items().stream().map(this::restore).toList());
            case JsonObject object -> object.mapValues(this::restore);
            default -> value;
        };
    }
}
