package bundlescope.debugger.repro;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.util.List;
import java.util.function.Function;

/// Changes every call of a scene in one pass, where an edit for each would copy a capture's long lists again and again.
public final class CallEdits {
    private CallEdits() {}

    public static Scene map(Scene scene, Function<Step.Call, JsonObject> change) {
        Scene changed = scene;
        for (Pointer list : List.of(Scene.SETUP, Scene.FRAME)) {
            if (!scene.steps(list).isEmpty()) {
                changed = changed.replace(list, JsonArray.of(Steps.mapCalls(scene.steps(list), change::apply)));
            }
        }
        return changed;
    }
}
