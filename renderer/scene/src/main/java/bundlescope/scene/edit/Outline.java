package bundlescope.scene.edit;

import bundlescope.scene.Id;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.Method;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.json.Pointer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// What can be known of a scene without running it: which id has which type, and which encoders are open where.
///
/// It comes from one walk over the steps in the order in which they first run. An id is a variable, so a use belongs
/// to the nearest definition before it. All of `name[...]` count as one variable, as indices are not evaluated.
/// Steps that are off keep their place in the structure, but give way to a definition that is on.
public final class Outline {
    private final Scene scene;
    private final List<Definition> definitions = new ArrayList<>();
    private final List<Definition> encoders = new ArrayList<>();
    private final Map<String, List<Definition>> byVariable = new HashMap<>();
    private final Map<Pointer, Definition> byStep = new HashMap<>();
    private int stepCount;

    private Outline(Scene scene) {
        this.scene = scene;
        walk(scene.setup(), true);
        walk(scene.frame(), true);
    }

    public static Outline of(Scene scene) {
        return new Outline(scene);
    }

    public Scene scene() {
        return scene;
    }

    public int stepCount() {
        return stepCount;
    }

    /// Every definition, in order.
    public List<Definition> definitions() {
        return Collections.unmodifiableList(definitions);
    }

    /// The definition that the step at `at` makes.
    public Optional<Definition> definedAt(Pointer at) {
        return Optional.ofNullable(byStep.get(at));
    }

    /// Every definition of the id's variable, in order.
    public List<Definition> definitionsOf(String id) {
        return Collections.unmodifiableList(byVariable.getOrDefault(variable(id), List.of()));
    }

    /// The definition that `id` most likely names at `at`: the nearest before it, or else one from an earlier frame.
    public Optional<Definition> resolve(String id, Pointer at) {
        List<Definition> all = definitionsOf(id);
        Definition nearest = nearest(all, countBefore(all, at), at);
        if (nearest == null && Places.inFrame(at) && !all.isEmpty()) {
            return Optional.of(all.getLast());
        }
        return Optional.ofNullable(nearest);
    }

    /// Every definition that `id` may name at `at`, in some frame or turn of a loop.
    public List<Definition> candidates(String id, Pointer at) {
        List<Definition> active =
                definitionsOf(id).stream().filter(Definition::active).toList();
        int before = countBefore(active, at);
        if (before > 0 && !id.contains("[")) {
            Definition nearest = active.get(before - 1);
            Pointer turn = at.prefix(nearest.at().depth());
            boolean comesRound =
                    before < active.size() && active.get(before).at().startsWith(turn);
            if (Places.alwaysPrecedes(nearest.at(), at) && !comesRound) {
                return List.of(nearest);
            }
        }
        return active;
    }

    public Optional<ObjectType> typeOf(String id, Pointer at) {
        return Optional.ofNullable(Id.PREDEFINED.get(id))
                .or(() -> resolve(id, at).map(Definition::type));
    }

    /// The catalogue's entry for a call: that of its receiver's type, or else any of its name.
    public Optional<Method> methodOf(Step.Call call) {
        return typeOf(call.receiver(), call.at())
                .flatMap(type -> Catalogue.method(type, call.method()))
                .or(() -> Catalogue.methodsNamed(call.method()).stream().findFirst());
    }

    /// The objects of those types that have been made by the time `place` is reached, the nearest first.
    public List<Definition> visibleAt(Pointer place, Set<ObjectType> types) {
        var visible = new LinkedHashMap<String, Definition>();
        for (Definition definition :
                definitions.subList(0, countBefore(definitions, place)).reversed()) {
            if (definition.active() && !inOtherBranch(definition.at(), place)) {
                visible.putIfAbsent(definition.id(), definition);
            }
        }
        return visible.values().stream()
                .filter(definition -> types.contains(definition.type()))
                .toList();
    }

    /// The encoders that are open at a place, the innermost first.
    public List<Definition> openAt(Pointer place) {
        return encoders.subList(0, countBefore(encoders, place)).reversed().stream()
                .filter(encoder -> encoder.isOpenAt(place))
                .toList();
    }

    /// The pass or bundle that a place is in.
    public Optional<Definition> passOrBundleAt(Pointer place) {
        return openAt(place).stream().filter(Definition::isPassOrBundle).findFirst();
    }

    /// The steps in order, with all that belongs to each pass or bundle that begins among them.
    public List<Pointer> withGroups(Collection<Pointer> steps) {
        var all = new ArrayList<>(steps);
        for (Pointer step : steps) {
            definedAt(step)
                    .flatMap(Definition::groupEnd)
                    .ifPresent(end -> IntStream.rangeClosed(step.index() + 1, end.index())
                            .forEach(index -> all.add(step.sibling(index))));
        }
        return Places.outermost(all);
    }

    /// Whether any step gives an object to that name, with or without an index.
    public boolean isTaken(String name) {
        return Id.PREDEFINED.containsKey(name) || byVariable.containsKey(name) || byVariable.containsKey(name + "[");
    }

    private static String variable(String id) {
        int bracket = id.indexOf('[');
        return bracket < 0 ? id : id.substring(0, bracket + 1);
    }

    private void walk(List<Step> steps, boolean active) {
        for (Step step : steps) {
            stepCount++;
            if (step instanceof Step.Call call) {
                visit(call, active && !step.off());
            } else {
                walk(step.children(), active && !step.off());
            }
        }
    }

    private void visit(Step.Call call, boolean active) {
        String receiverId = call.receiver();
        String method = call.method();
        List<Definition> earlier = byVariable.getOrDefault(variable(receiverId), List.of());
        Definition receiver =
                active || earlier.isEmpty() ? nearest(earlier, earlier.size(), call.at()) : earlier.getLast();
        if (receiver != null) {
            receiver.add(call, method);
        }
        Optional<String> id = call.id();
        ObjectType receiverType = receiver == null ? Id.PREDEFINED.get(receiverId) : receiver.type();
        ObjectType type = id.isPresent() ? resultOf(receiverType, method) : null;
        if (type != null) {
            define(new Definition(id.get(), type, call, active, receiver));
        }
    }

    private static @Nullable ObjectType resultOf(@Nullable ObjectType receiver, String method) {
        return Catalogue.methodsNamed(method).stream()
                .filter(known -> receiver == null || known.receivers().contains(receiver))
                .findFirst()
                .map(Method::result)
                .orElse(null);
    }

    private void define(Definition definition) {
        definitions.add(definition);
        byStep.put(definition.at(), definition);
        byVariable
                .computeIfAbsent(variable(definition.id()), _ -> new ArrayList<>())
                .add(definition);
        if (Definition.isEncoder(definition.type())) {
            encoders.add(definition);
        }
    }

    /// The last of the first `count` definitions that can have run before `at`, and else simply the last.
    private static @Nullable Definition nearest(List<Definition> all, int count, Pointer at) {
        for (int i = count - 1; i >= 0; i--) {
            if (all.get(i).active() && !inOtherBranch(all.get(i).at(), at)) {
                return all.get(i);
            }
        }
        return count == 0 ? null : all.get(count - 1);
    }

    private static boolean inOtherBranch(Pointer earlier, Pointer at) {
        for (Pointer list = at.parent(); list.depth() > 1; list = list.parent()) {
            if (list.key().equals("else") && earlier.startsWith(list.parent().child("do"))) {
                return true;
            }
        }
        return false;
    }

    private static int countBefore(List<Definition> ordered, Pointer at) {
        int low = 0;
        int high = ordered.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (Places.isBefore(ordered.get(middle).at(), at)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
