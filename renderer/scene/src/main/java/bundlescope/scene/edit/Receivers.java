package bundlescope.scene.edit;

import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.Pointer;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/// Finds the encoder that takes a command at a place.
public final class Receivers {
    private Receivers() {}

    /// The innermost of the open encoders that has the method. A bundle encoder stands in for a render pass even
    /// where it lacks the method, as someone who puts such a call there wants to see the error.
    public static Optional<Definition> among(List<Definition> open, String method) {
        return open.stream()
                .filter(encoder -> has(encoder.type(), method)
                        || (encoder.type() == ObjectType.RENDER_BUNDLE_ENCODER && isPassOnly(method)))
                .findFirst();
    }

    /// Whether a render pass has the command and a bundle encoder does not.
    public static boolean isPassOnly(String method) {
        return has(ObjectType.RENDER_PASS_ENCODER, method)
                && !has(ObjectType.RENDER_BUNDLE_ENCODER, method)
                && !Definition.closes(method);
    }

    /// Copies of the steps in which each command whose encoder is not open at `place` goes to one that is.
    static List<Json> fitted(List<Step> steps, Outline outline, Pointer place) {
        List<Definition> open = outline.openAt(place);
        Set<String> valid = new HashSet<>();
        open.forEach(encoder -> valid.add(encoder.id()));
        return Steps.mapCalls(steps, call -> {
            boolean stays = valid.contains(call.receiver()) || !isCommand(call.method());
            call.id().ifPresent(valid::add);
            return stays
                    ? call.json()
                    : among(open, call.method())
                            .map(encoder -> Steps.on(encoder.id(), call))
                            .orElse(call.json());
        });
    }

    private static boolean isCommand(String method) {
        return !Definition.closes(method)
                && Catalogue.methodsNamed(method).stream()
                        .flatMap(known -> known.receivers().stream())
                        .allMatch(Definition::isEncoder);
    }

    private static boolean has(ObjectType type, String method) {
        return Catalogue.method(type, method).isPresent();
    }
}
