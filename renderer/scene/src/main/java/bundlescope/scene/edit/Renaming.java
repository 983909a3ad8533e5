package bundlescope.scene.edit;

import bundlescope.scene.Id;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.Uses;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Renames ids, params and loop variables wherever they are used. Labels, notes and shaders are text, and stay.
public final class Renaming {
    private Renaming() {}

    /// Renames an id in every step, with or without an index.
    public static Scene renameId(Outline outline, String from, String to) {
        if (from.equals(to)) {
            return outline.scene();
        }
        requireName(to);
        if (Id.PREDEFINED.containsKey(from)) {
            throw new EditDeclined("\"" + from + "\" is built in and cannot be renamed.");
        }
        if (outline.isTaken(to) || to.equals("auto")) {
            throw new EditDeclined("\"" + to + "\" is already in use.");
        }
        return mapLists(outline.scene(), steps -> withIds(steps, Map.of(from, to)));
    }

    public static Scene renameParam(Scene scene, String from, String to) {
        if (from.equals(to)) {
            return scene;
        }
        requireVariableName(scene, to, scene.allSteps().toList());
        var params = new LinkedHashMap<String, Json>();
        scene.json().object("params").forEach((name, param) -> params.put(name.equals(from) ? to : name, param));
        return mapLists(scene, steps -> withNameReplaced(steps, from, to))
                .replace(Pointer.ROOT.child("params"), JsonObject.of(params));
    }

    public static Scene renameLoopVariable(Scene scene, Step.Repeat repeat, String to) {
        if (repeat.variable().equals(to)) {
            return scene;
        }
        var rivals = new ArrayList<Step>(Places.blocksAround(scene, repeat.at()));
        Steps.within(repeat.body()).forEach(rivals::add);
        requireVariableName(scene, to, rivals);
        List<Json> body = withNameReplaced(repeat.body(), repeat.variable(), to);
        return scene.replace(repeat.at(), repeat.json().with("as", to).with("do", JsonArray.of(body)));
    }

    /// `base` if it is free, and else `base` with the first number from 2 that makes it so.
    public static String fresh(String base, Predicate<String> taken) {
        String stem = base.replaceFirst("\\d+$", "");
        String name = base;
        for (int number = 2; taken.test(name); number++) {
            name = stem + number;
        }
        return name;
    }

    /// Copies of the steps in which no object takes an id that the scene already gives.
    static List<Json> withFreshIds(List<Json> copies, Outline outline) {
        List<Step> steps = Step.listOf(JsonArray.of(copies), Scene.SETUP);
        List<String> made = Steps.within(steps)
                .flatMap(step -> step instanceof Step.Call call ? call.id().stream() : Stream.empty())
                .map(Id::nameIn)
                .distinct()
                .toList();
        var names = new HashMap<String, String>();
        var used = new HashSet<>(made);
        for (String name : made) {
            if (outline.isTaken(name)) {
                String unused = fresh(name, other -> outline.isTaken(other) || used.contains(other));
                names.put(name, unused);
                used.add(unused);
            }
        }
        return withIds(steps, names);
    }

    /// Copies of the steps with `to` for each use of the param or variable `from` that no inner loop hides.
    static List<Json> withNameReplaced(List<Step> steps, String from, String to) {
        Pattern word = Pattern.compile("(?<![\\w.])" + Pattern.quote(from) + "\\b");
        UnaryOperator<String> inExpression = text -> word.matcher(text).replaceAll(to);
        UnaryOperator<String> inIndex = id -> {
            int name = Id.nameIn(id).length();
            int end = Math.max(name, id.lastIndexOf(']'));
            return id.substring(0, name) + inExpression.apply(id.substring(name, end)) + id.substring(end);
        };
        return mapSteps(
                steps,
                step -> {
                    Json json = step.json();
                    for (Uses.ExpressionUse use : Uses.of(step).expressions()) {
                        if (!Steps.countsWithin(step, use.at(), from)) {
                            json = changeText(json, step, use.at(), inExpression);
                        }
                    }
                    return changeIds(json, step, inIndex, at -> !Steps.countsWithin(step, at, from));
                },
                block -> !(block instanceof Step.Repeat repeat
                        && repeat.variable().equals(from)));
    }

    private static List<Json> withIds(List<Step> steps, Map<String, String> names) {
        UnaryOperator<String> rename = text -> {
            String name = text.split("[\\[.]", 2)[0];
            return names.getOrDefault(name, name) + text.substring(name.length());
        };
        return mapSteps(steps, step -> changeIds(step.json(), step, rename, _ -> true), _ -> true);
    }

    /// Changes each text of a step that starts with an id: its `call`, its `id` and the objects among its arguments.
    private static Json changeIds(Json json, Step step, UnaryOperator<String> change, Predicate<Pointer> where) {
        Json changed = changeText(json, step, step.at().child("id"), change);
        for (Uses.IdUse use : Uses.of(step).ids()) {
            changed = where.test(use.at()) ? changeText(changed, step, use.at(), change) : changed;
        }
        return changed;
    }

    private static Json changeText(Json json, Step step, Pointer at, UnaryOperator<String> change) {
        Pointer within = at.rebase(step.at(), Pointer.ROOT);
        if (!(json.at(within) instanceof JsonString(String text))) {
            return json;
        }
        String changed = change.apply(text);
        return changed.equals(text) ? json : json.replace(within, Json.of(changed));
    }

    private static List<Json> mapSteps(List<Step> steps, Function<Step, Json> change, Predicate<Step.Block> enters) {
        var mapped = new ArrayList<Json>(steps.size());
        for (Step step : steps) {
            Json json = change.apply(step);
            if (step instanceof Step.Block block && enters.test(block)) {
                for (String key : List.of("do", "else")) {
                    if (block.json().get(key) instanceof JsonArray list) {
                        List<Json> inner = mapSteps(Step.listOf(list, step.at().child(key)), change, enters);
                        json = json.replace(Pointer.ROOT.child(key), JsonArray.of(inner));
                    }
                }
            }
            mapped.add(json);
        }
        return mapped;
    }

    private static Scene mapLists(Scene scene, Function<List<Step>, List<Json>> change) {
        Scene changed = scene;
        for (Pointer list : List.of(Scene.SETUP, Scene.FRAME)) {
            if (scene.get(list) instanceof JsonArray) {
                changed = changed.replace(list, JsonArray.of(change.apply(scene.steps(list))));
            }
        }
        return changed;
    }

    private static void requireName(String name) {
        if (!Id.isName(name)) {
            throw new EditDeclined("A name has only letters, digits and _, and does not start with a digit.");
        }
    }

    private static void requireVariableName(Scene scene, String name, List<Step> rivals) {
        requireName(name);
        if (Expression.isReserved(name) || Catalogue.isFlag(name)) {
            throw new EditDeclined("\"" + name + "\" already has a meaning in expressions.");
        }
        if (scene.json().object("params").has(name)
                || rivals.stream()
                        .anyMatch(step -> step instanceof Step.Repeat repeat
                                && repeat.variable().equals(name))) {
            throw new EditDeclined("\"" + name + "\" is already in use.");
        }
    }
}
