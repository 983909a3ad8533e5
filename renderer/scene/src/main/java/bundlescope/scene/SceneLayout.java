package bundlescope.scene;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonWriter;
import bundlescope.scene.json.Pointer;

/// The layout of a scene's text: a line for each step and for each line of a shader or of the notes.
public enum SceneLayout implements JsonWriter.Layout {
    INSTANCE;

    @Override
    public boolean spreads(Pointer at, Json container) {
        if (at.isRoot()) {
            return true;
        }
        return container instanceof JsonArray
                && (Step.isStep(at.child(0))
                        || at.key().equals("code")
                        || at.key().equals("notes"));
    }
}
