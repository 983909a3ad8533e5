package bundlescope.debugger.repro;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.Warning;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.RunError;
import bundlescope.webgpu.backend.AdapterInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Writes symptoms into a scene as `expect`, so that `bundlescope check` says whether they still happen.
public final class ReproFile {
    private static final String EXPECT = "expect";

    /// Where the symptoms were seen.
    ///
    /// @param version Bundlescope's
    public record Setting(AdapterInfo adapter, String version) {}

    private ReproFile() {}

    /// The scene with its symptoms, its frames, and the device, driver and version that showed them.
    public static Scene of(Sighting sighting, Setting setting) {
        JsonObject seenOn = JsonObject.EMPTY
                .with("device", setting.adapter().name())
                .with("driver", setting.adapter().driver())
                .with("version", setting.version());
        return stepsLast(expecting(sighting.scene(), sighting.symptoms()).json().with("seenOn", seenOn));
    }

    /// The scene expecting these symptoms, in place of any error, warning or pixel that it expected before.
    public static Scene expecting(Scene scene, List<? extends Symptom> symptoms) {
        Map<Pointer, Map<String, Json>> byStep = new HashMap<>();
        List<Json> pixels = new ArrayList<>();
        for (Symptom symptom : symptoms) {
            switch (symptom) {
                case Symptom.OfError(RunError error) -> expect(byStep, error.at(), "error", error.type());
                case Symptom.OfWarning(Warning warning) -> expect(byStep, warning.at(), "warning", warning.rule());
                case Symptom.OfPixel pixel -> pixels.add(json(pixel));
            }
        }
        JsonObject root = CallEdits.map(scene, call -> expecting(call, byStep.getOrDefault(call.at(), Map.of())))
                .json();
        return stepsLast(
                pixels.isEmpty()
                        ? root.without(EXPECT)
                        : root.with(EXPECT, JsonObject.EMPTY.with("pixels", JsonArray.of(pixels))));
    }

    /// A step can expect one error and one warning: the first of each.
    private static void expect(Map<Pointer, Map<String, Json>> byStep, Pointer at, String kind, String value) {
        byStep.computeIfAbsent(at, _ -> new LinkedHashMap<>()).putIfAbsent(kind, Json.of(value));
    }

    private static JsonObject expecting(Step.Call call, Map<String, Json> symptoms) {
        Map<String, Json> members =
                call.json().object(EXPECT).without("error").without("warning").toMap();
        members.putAll(symptoms);
        return members.isEmpty() ? call.json().without(EXPECT) : call.json().with(EXPECT, JsonObject.of(members));
    }

    private static JsonObject json(Symptom.OfPixel pixel) {
        JsonArray rgba = JsonArray.ofNumbers(
                pixel.rgba().stream().mapToDouble(channel -> channel).toArray());
        return JsonObject.EMPTY.with("x", pixel.x()).with("y", pixel.y()).with("rgba", rgba);
    }

    /// What the file is about then stands on its first screen.
    private static Scene stepsLast(JsonObject root) {
        JsonObject ordered = root;
        for (String key : List.of("setup", "frame")) {
            if (root.get(key) instanceof JsonArray steps) {
                ordered = ordered.without(key).with(key, steps);
            }
        }
        return new Scene(ordered);
    }
}
