package bundlescope.scene.compile;

import bundlescope.scene.Spelling;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.Method;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.machine.Machine;
import bundlescope.scene.machine.Ref;
import bundlescope.scene.machine.SceneRule;
import bundlescope.webgpu.diagnostic.Violation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/// The object that a call is made on. Ids are variables, so its type is known only when the step runs.
record Receiver(Ref id, String method) {
    /// The receiver, if it is of the class that has the method.
    <T> T as(Class<T> type, Machine machine) {
        Object object = id.find(machine);
        if (!type.isInstance(object)) {
            throw lacksMethod(machine);
        }
        return type.cast(object);
    }

    Object get(Machine machine) {
        return id.get(machine);
    }

    Violation lacksMethod(Machine machine) {
        ObjectType type = JavaTypes.typeOf(id.get(machine));
        Optional<String> reason =
                type == ObjectType.RENDER_BUNDLE_ENCODER ? Catalogue.whyNotInBundle(method) : Optional.empty();
        if (reason.isPresent()) {
            return SceneRule.PASS_ONLY_METHOD.typeError(id.text(machine), method, reason.get());
        }
        return SceneRule.NO_SUCH_METHOD.typeError(type.words(), id.text(machine), method, new Hint(type, method));
    }

    /// Worked out only when it is shown, as a loop may fail a million times.
    private record Hint(ObjectType type, String method) {
        @Override
        public String toString() {
            List<Method> elsewhere = Catalogue.methodsNamed(method);
            if (elsewhere.isEmpty()) {
                return SceneRule.ending(Spelling.hint(
                        method,
                        Catalogue.methodsOf(type).stream().map(Method::name).toList()));
            }
            return elsewhere.stream()
                    .flatMap(other -> other.receivers().stream())
                    .map(ObjectType::words)
                    .limit(4)
                    .collect(Collectors.joining(" or ", "; a ", " has."));
        }
    }
}
