package bundlescope.debugger.lesson;

import bundlescope.scene.Scene;
import bundlescope.scene.edit.Edit;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/// Changes to a scene, made one after another. Each names its steps with a [StepName]:
///
/// ```json
/// {"change": STEP, "to": {"member": "value"}}
/// {"remove": STEP, "through": STEP}
/// {"move": STEP, "through": STEP, "after": STEP}
/// {"insert": [...], "before": STEP}
/// {"param": "name", "to": 1}
/// ```
///
/// `through` is optional, and `before` and `after` serve alike. A move finds its place once its steps are out.
public record Patch(JsonArray changes) {
    /// The changed scene, with the place of the last change selected.
    ///
    /// @throws IllegalArgumentException if a change names a step that the scene lacks
    public Edit applyTo(Scene scene) {
        var edit = new Edit(scene, List.of());
        for (Json change : changes.items()) {
            edit = apply((JsonObject) change, edit.scene());
        }
        return edit;
    }

    private static Edit apply(JsonObject change, Scene scene) {
        return switch (change.key(0)) {
            case "param" -> new Edit(scene.withParam(change.text("param", ""), change.number("to", 0)), List.of());
            case "change" -> change(change, scene);
            case "insert" -> insert(change.array("insert").items(), change, scene);
            case "remove" -> new Edit(takeOut(change, scene, new ArrayList<>()), List.of());
            case "move" -> {
                List<Json> steps = new ArrayList<>();
                Scene without = takeOut(change, scene, steps);
                yield insert(steps, change, without);
            }
            default -> throw new IllegalArgumentException("No such change: " + change);
        };
    }

    private static Edit change(JsonObject change, Scene scene) {
        Pointer at = find(change, "change", scene);
        Scene changed = scene;
        for (var member : change.object("to").toMap().entrySet()) {
            changed = changed.replace(at.child(member.getKey()), member.getValue());
        }
        return new Edit(changed, at);
    }

    private static Scene takeOut(JsonObject change, Scene scene, List<Json> taken) {
        Pointer first = find(change, change.key(0), scene);
        Pointer last = change.has("through") ? find(change, "through", scene) : first;
        Scene rest = scene;
        for (int index = first.index(); index <= last.index(); index++) {
            taken.add(rest.step(first).orElseThrow().json());
            rest = rest.remove(first);
        }
        return rest;
    }

    private static Edit insert(List<Json> steps, JsonObject change, Scene scene) {
        Pointer anchor = find(change, change.has("after") ? "after" : "before", scene);
        int first = anchor.index() + (change.has("after") ? 1 : 0);
        List<Pointer> places = IntStream.range(first, first + steps.size())
                .mapToObj(anchor::sibling)
                .toList();
        Scene grown = scene;
        for (int i = 0; i < steps.size(); i++) {
            grown = grown.insert(places.get(i), steps.get(i));
        }
        return new Edit(grown, places);
    }

    private static Pointer find(JsonObject change, String key, Scene scene) {
        return new StepName(change.text(key, ""))
                .findIn(scene)
                .orElseThrow(() -> new IllegalArgumentException("No step for \"" + key + "\" in " + change));
    }
}
