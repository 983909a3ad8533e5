package bundlescope.scene.catalogue;

import bundlescope.scene.json.JsonObject;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// A call that a step can make. Where receivers disagree on a type (`finish`, `setPipeline`), each has its own.
///
/// @param result the object that it makes, if any
/// @param awaited whether JavaScript gets a promise, which a scene awaits in place
/// @param help one line for the user
public record Method(
        String name,
        Set<ObjectType> receivers,
        @Nullable ObjectType result,
        boolean awaited,
        List<Overload> overloads,
        String help) {

    /// The overload with the most arguments among the step's keys, and the first on a tie.
    public Overload overloadFor(JsonObject step) {
        Overload best = overloads.getFirst();
        for (int i = 1; i < overloads.size(); i++) {
            Overload next = overloads.get(i);
            if (next.matches(step) > best.matches(step)) {
                best = next;
            }
        }
        return best;
    }
}
