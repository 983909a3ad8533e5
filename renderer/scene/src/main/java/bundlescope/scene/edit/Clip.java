package bundlescope.scene.edit;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneLayout;
import bundlescope.scene.Step;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonException;
import bundlescope.scene.json.JsonWriter;
import bundlescope.scene.json.Pointer;
import java.util.List;
import java.util.function.UnaryOperator;

/// Steps as text for the clipboard: a JSON list with a line for each, as in a scene's file.
public final class Clip {
    private Clip() {}

    public static String textOf(List<Step> steps) {
        JsonWriter.Layout layout =
                (at, container) -> SceneLayout.INSTANCE.spreads(at.rebase(Pointer.ROOT, Scene.SETUP), container);
        return JsonWriter.text(JsonArray.of(steps.stream().map(Step::json).toList()), layout, UnaryOperator.identity());
    }

    /// The steps in a JSON list, or in lines copied out of one.
    ///
    /// @throws EditDeclined if the text is anything else
    public static List<Json> stepsIn(String text) {
        String stripped = text.strip();
        try {
            if (Json.parse(stripped.startsWith("[") ? stripped : "[" + stripped + "]") instanceof JsonArray list
                    && list.size() > 0
                    && Steps.within(Step.listOf(list, Scene.SETUP)).noneMatch(Step.Other.class::isInstance)) {
                return list.items();
            }
        } catch (JsonException _) {
            // Text that is not JSON gets the same answer as JSON that is not steps.
        }
        throw new EditDeclined("The clipboard holds no steps.");
    }
}
