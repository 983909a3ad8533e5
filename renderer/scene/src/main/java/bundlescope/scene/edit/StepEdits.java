package bundlescope.scene.edit;

import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// The edits that rearrange steps. The step that begins a pass or bundle stands for all of it, up to its end.
public final class StepEdits {
    private StepEdits() {}

    public static Edit delete(Outline outline, Collection<Pointer> selected) {
        Scene scene = outline.scene();
        List<Step> steps = stepsOf(outline, selected);
        var rewrite = new Rewrite(scene);
        steps.forEach(step -> rewrite.remove(step.at()));
        Scene rest = rewrite.apply().scene();
        Pointer first = steps.getFirst().at();
        int left = rest.steps(first.parent()).size();
        Pointer holder = first.depth() > 2 ? first.parent().parent() : first.parent();
        return new Edit(rest, left == 0 ? holder : first.sibling(Math.min(first.index(), left - 1)));
    }

    /// Switches the steps off, or on if the first is off.
    public static Edit toggle(Outline outline, Collection<Pointer> selected) {
        List<Step> steps = stepsOf(outline, selected);
        boolean off = !steps.getFirst().off();
        var rewrite = new Rewrite(outline.scene());
        for (Step step : steps) {
            if (step.json() instanceof JsonObject object) {
                rewrite.replace(step.at(), off ? object.with("off", true) : object.without("off"));
            }
        }
        return new Edit(rewrite.apply().scene(), List.copyOf(selected));
    }

    /// Moves the steps to a place. Commands that leave their encoder go to the one that is open there.
    public static Edit move(Outline outline, Collection<Pointer> selected, Pointer place) {
        List<Step> steps = stepsOf(outline, selected);
        var rewrite = new Rewrite(outline.scene());
        for (Step step : steps) {
            if (place.depth() > step.at().depth() && place.startsWith(step.at())) {
                throw new EditDeclined("A block cannot be moved into itself.", step.at());
            }
            rewrite.remove(step.at());
        }
        return rewrite.insertSelected(place, Receivers.fitted(steps, outline, place))
                .apply();
    }

    /// Copies the steps to just after the last of them. Each object that the copies make gets an id of its own.
    public static Edit duplicate(Outline outline, Collection<Pointer> selected) {
        List<Step> steps = stepsOf(outline, selected);
        List<Json> copies = steps.stream().map(Step::json).toList();
        return paste(outline, copies, Places.after(steps.getLast().at()), true);
    }

    /// Inserts steps from elsewhere. Commands go to the encoder that is open at the place.
    ///
    /// @param freshIds whether an object that the steps make gets another id where its own is taken
    public static Edit paste(Outline outline, List<Json> steps, Pointer place, boolean freshIds) {
        List<Json> named = freshIds ? Renaming.withFreshIds(steps, outline) : steps;
        List<Json> fitted = Receivers.fitted(Step.listOf(JsonArray.of(named), Scene.SETUP), outline, place);
        return new Rewrite(outline.scene()).insertSelected(place, fitted).apply();
    }

    public static Edit wrapInRepeat(Outline outline, Collection<Pointer> selected) {
        List<Step> steps = stepsOf(outline, selected);
        return wrap(
                outline.scene(),
                steps,
                repeatAt(outline.scene(), steps.getFirst().at(), steps));
    }

    public static Edit wrapInIf(Outline outline, Collection<Pointer> selected) {
        return wrap(outline.scene(), stepsOf(outline, selected), JsonObject.EMPTY.with("if", true));
    }

    /// Puts what a block holds in its place.
    public static Edit unwrap(Outline outline, Pointer at) {
        if (!(outline.scene().step(at).orElse(null) instanceof Step.Block block)) {
            throw new EditDeclined("Select a repeat or an if to unwrap.", at);
        }
        if (block instanceof Step.Branch branch && !branch.otherwise().isEmpty()) {
            throw new EditDeclined("This if has an else. Delete or move its steps first.", at);
        }
        List<Json> body = block instanceof Step.Repeat repeat
                ? Renaming.withNameReplaced(block.body(), repeat.variable(), "0")
                : block.json().array("do").items();
        return new Rewrite(outline.scene()).remove(at).insertSelected(at, body).apply();
    }

    /// The head of a repeat whose variable hides no param, and no variable of a loop around the place or in `body`.
    public static JsonObject repeatAt(Scene scene, Pointer place, List<Step> body) {
        Set<String> taken = new HashSet<>(scene.json().object("params").keys());
        Stream.concat(Places.blocksAround(scene, place).stream(), Steps.within(body))
                .forEach(step -> {
                    if (step instanceof Step.Repeat repeat) {
                        taken.add(repeat.variable());
                    }
                });
        String variable = Stream.of("i", "j", "k")
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseGet(() -> Renaming.fresh("i", taken::contains));
        return JsonObject.EMPTY.with("repeat", 2).with("as", variable);
    }

    /// The steps that a selection stands for, in order.
    ///
    /// @throws EditDeclined if there is none
    public static List<Step> stepsOf(Outline outline, Collection<Pointer> selected) {
        List<Step> steps = outline.withGroups(selected).stream()
                .flatMap(at -> outline.scene().step(at).stream())
                .toList();
        if (steps.isEmpty()) {
            throw new EditDeclined("Select a step first.");
        }
        return steps;
    }

    private static Edit wrap(Scene scene, List<Step> steps, JsonObject head) {
        Pointer first = steps.getFirst().at();
        var rewrite = new Rewrite(scene);
        for (int i = 0; i < steps.size(); i++) {
            Pointer at = steps.get(i).at();
            if (!at.equals(first.sibling(first.index() + i))) {
                throw new EditDeclined("Only steps that follow one another can be wrapped in a block.", at);
            }
            rewrite.remove(at);
        }
        JsonObject block =
                head.with("do", JsonArray.of(steps.stream().map(Step::json).toList()));
        return rewrite.insertSelected(first, List.of(block)).apply();
    }
}
