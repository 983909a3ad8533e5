package bundlescope.scene.edit;

import bundlescope.scene.Scene;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// Many changes to a scene's steps, made at once.
///
/// Every pointer is one into the scene as it was, so no change has to allow for the indices that another shifts,
/// and each list is copied once however many of its steps change.
public final class Rewrite {
    private record Insertion(Json step, boolean selected) {}

    private final Scene scene;
    private final Map<Pointer, List<Insertion>> insertions = new HashMap<>();
    private final Map<Pointer, Json> replacements = new HashMap<>();
    private final Set<Pointer> removals = new HashSet<>();
    private final Set<Pointer> kept = new HashSet<>();

    /// The lists and blocks that hold a change.
    private final Set<Pointer> touched = new HashSet<>();

    public Rewrite(Scene scene) {
        this.scene = scene;
    }

    public Rewrite insert(Pointer place, List<? extends Json> steps) {
        return add(place, steps, false);
    }

    /// Inserts steps that become the selection.
    public Rewrite insertSelected(Pointer place, List<? extends Json> steps) {
        return add(place, steps, true);
    }

    public Rewrite replace(Pointer step, Json value) {
        replacements.put(step, value);
        return touch(step);
    }

    public Rewrite remove(Pointer step) {
        removals.add(step);
        return touch(step);
    }

    /// Selects a step that stays, wherever it ends up.
    public Rewrite select(Pointer step) {
        kept.add(step);
        return touch(step);
    }

    public Edit apply() {
        var selection = new ArrayList<Pointer>();
        JsonObject root = rebuild(scene.json(), List.of("setup", "frame"), Pointer.ROOT, Pointer.ROOT, selection);
        return new Edit(new Scene(root), selection);
    }

    private Rewrite add(Pointer place, List<? extends Json> steps, boolean selected) {
        List<Insertion> there = insertions.computeIfAbsent(place, _ -> new ArrayList<>());
        steps.forEach(step -> there.add(new Insertion(step, selected)));
        return touch(place);
    }

    private Rewrite touch(Pointer at) {
        Pointer holder = at.parent();
        while (touched.add(holder)) {
            holder = holder.parent();
        }
        return this;
    }

    private JsonObject rebuild(
            JsonObject holder, List<String> lists, Pointer old, Pointer now, List<Pointer> selection) {
        JsonObject result = holder;
        for (String key : lists) {
            if (touched.contains(old.child(key))) {
                result = result.with(key, rebuild(holder.array(key), old.child(key), now.child(key), selection));
            }
        }
        return result;
    }

    private JsonArray rebuild(JsonArray list, Pointer old, Pointer now, List<Pointer> selection) {
        var items = new ArrayList<Json>(list.size());
        for (int index = 0; index <= list.size(); index++) {
            Pointer at = old.child(index);
            for (Insertion insertion : insertions.getOrDefault(at, List.of())) {
                if (insertion.selected()) {
                    selection.add(now.child(items.size()));
                }
                items.add(insertion.step());
            }
            if (index == list.size() || removals.contains(at)) {
                continue;
            }
            if (kept.contains(at)) {
                selection.add(now.child(items.size()));
            }
            Json item = replacements.getOrDefault(at, list.get(index));
            if (item instanceof JsonObject block && touched.contains(at)) {
                item = rebuild(block, List.of("do", "else"), at, now.child(items.size()), selection);
            }
            items.add(item);
        }
        return new JsonArray(items);
    }
}
