package bundlescope.scene.compile;

import bundlescope.scene.Id;
import bundlescope.scene.SceneException;
import bundlescope.scene.Spelling;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.expression.ExpressionException;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.machine.Layout;
import bundlescope.scene.machine.Ref;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// The names of the scene being compiled: it gives each its slot, and knows which loops are open.
final class Scope {
    private final Layout layout;
    private final Map<String, Integer> globalSlots = new HashMap<>();
    private final Set<String> usedGlobals = new HashSet<>();
    private final Map<String, Ref> plainRefs = new HashMap<>();
    private final NumberCompiler numbers = new NumberCompiler(this);
    private List<String> loops = List.of();

    Scope(List<String> params) {
        layout = new Layout(params, new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashSet<>());
        for (String variable : Expression.VARIABLES) {
            globalSlots.put(variable, Layout.variableSlot(variable));
        }
        for (int i = 0; i < params.size(); i++) {
            globalSlots.put(params.get(i), Layout.FIRST_PARAM + i);
        }
        for (String id : new TreeSet<>(Id.PREDEFINED.keySet())) {
            layout.objectSlots().put(id, layout.objectSlots().size());
            layout.assigned().add(id);
        }
    }

    /// Refuses a name that a param or a loop variable may not take.
    static void checkName(String name, String role, Pointer at) {
        if (!Id.isName(name)) {
            throw SceneException.unreadable(
                    at, "the name of a " + role + " has letters, digits and _, and starts with no digit");
        }
        if (Expression.isReserved(name) || Catalogue.isFlag(name)) {
            throw SceneException.unreadable(
                    at, "a " + role + " cannot be named \"" + name + "\", which expressions already use");
        }
    }

    Layout layout() {
        return layout;
    }

    NumberCompiler numbers() {
        return numbers;
    }

    List<String> loops() {
        return loops;
    }

    /// The params that what has been compiled so far uses.
    Set<String> usedParams() {
        return layout.params().stream().filter(usedGlobals::contains).collect(Collectors.toUnmodifiableSet());
    }

    /// Compiles something with one more loop open.
    <T> T insideLoop(String variable, Supplier<T> body) {
        List<String> outer = loops;
        loops = Stream.concat(outer.stream(), Stream.of(variable)).toList();
        T compiled = body.get();
        loops = outer;
        return compiled;
    }

    int slotOf(String name, Pointer at, Collection<String> flags) {
        int depth = loops.lastIndexOf(name);
        if (depth >= 0) {
            return layout.loopSlot(depth);
        }
        Integer slot = globalSlots.get(name);
        if (slot != null) {
            usedGlobals.add(name);
            return slot;
        }
        List<String> known = Stream.of(
                        loops, flags, layout.params(), Expression.VARIABLES, Expression.CONSTANTS.keySet())
                .flatMap(Collection::stream)
                .toList();
        String hint = Catalogue.isFlag(name) ? ": that flag does not belong here" : Spelling.hint(name, known);
        throw SceneException.unreadable(at, "the expression has the unknown name \"" + name + "\"" + hint);
    }

    /// Whether the expression keeps its value throughout a frame, which loops and resizes do not allow.
    boolean isSteady(Expression expression) {
        return expression.names().stream()
                .noneMatch(name -> loops.contains(name) || name.equals("width") || name.equals("height"));
    }

    Ref ref(String text, Pointer at) {
        Ref known = plainRefs.get(text);
        if (known != null) {
            return known;
        }
        Id id = parseId(text, at);
        Expression index = id.index();
        if (index != null) {
            return new Ref(at, id.name(), slotIn(layout.tableSlots(), id.name()), numbers.compile(index, at));
        }
        Ref plain = new Ref(at, text, slotIn(layout.objectSlots(), text), null);
        plainRefs.put(text, plain);
        return plain;
    }

    /// The id that a step assigns.
    Ref target(Json id, Pointer at) {
        if (!(id instanceof JsonString(String text))) {
            throw SceneException.unreadable(at, "expected an id, which is a string, not " + id.kind());
        }
        if (Id.PREDEFINED.containsKey(text)) {
            throw SceneException.unreadable(at, "\"" + text + "\" exists from the start and cannot be assigned");
        }
        Ref target = ref(text, at);
        layout.assigned().add(target.variable());
        return target;
    }

    private static int slotIn(Map<String, Integer> slots, String name) {
        return slots.computeIfAbsent(name, _ -> slots.size());
    }

    private static Id parseId(String text, Pointer at) {
        try {
            return Id.parse(text);
        } catch (ExpressionException e) {
            throw SceneException.unreadable(at, "in " + Messages.quote(text) + ", " + e.getMessage());
        }
    }
}
