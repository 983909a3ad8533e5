package bundlescope.debugger.export;

import bundlescope.scene.Id;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.Uses;
import bundlescope.scene.json.Pointer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Decides how each id is declared. A scene's ids are global; but one that is assigned once, and used only after that
/// in the same block, reads better as a `const` where it is assigned.
final class Variables {
    enum Declaration {
        IN_PLACE,
        AT_TOP,
        ARRAY,
        NEVER_ASSIGNED
    }

    /// @param scope the list of steps that holds its `const`
    private record Variable(
            Declaration declaration, @Nullable Pointer scope) {}

    private final Map<String, Variable> variables = new LinkedHashMap<>();

    /// @param guarded the steps that stand in a `try` block of their own
    Variables(Scene scene, Set<Pointer> guarded) {
        scene.activeCalls().forEach(call -> {
            Uses.of(call).ids().forEach(use -> use(use.id(), call.at()));
            assignedBy(call).ifPresent(id -> assign(id, call.at(), guarded.contains(call.at())));
        });
    }

    /// The id that the call gives an object to, if it makes one.
    static Optional<Id> assignedBy(Step.Call call) {
        return call.id().flatMap(Id::tryParse).filter(_ -> Calls.makesObject(call));
    }

    /// By [Names#key], in the order of their first appearance.
    Set<String> keys() {
        return variables.keySet();
    }

    List<String> declared(Declaration declaration) {
        return keys().stream().filter(key -> is(key, declaration)).toList();
    }

    boolean is(String key, Declaration declaration) {
        Variable variable = variables.get(key);
        return variable != null && variable.declaration() == declaration;
    }

    private void use(Id id, Pointer at) {
        String key = Names.key(id);
        Variable known = variables.get(key);
        if (known == null && !Id.PREDEFINED.containsKey(key)) {
            declare(key, id.index() == null ? Declaration.NEVER_ASSIGNED : Declaration.ARRAY);
        } else if (known != null && known.scope() != null) {
            // The frame's function lies inside setup's.
            if (!known.scope().equals(Scene.SETUP) && !at.startsWith(known.scope())) {
                declare(key, Declaration.AT_TOP);
            }
        }
    }

    private void assign(Id id, Pointer at, boolean guarded) {
        String key = Names.key(id);
        if (id.index() != null) {
            declare(key, Declaration.ARRAY);
        } else if (guarded || variables.containsKey(key)) {
            declare(key, Declaration.AT_TOP);
        } else {
            variables.put(key, new Variable(Declaration.IN_PLACE, at.parent()));
        }
    }

    private void declare(String key, Declaration declaration) {
        variables.put(key, new Variable(declaration, null));
    }
}
