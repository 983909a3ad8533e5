package bundlescope.scene.compile;

import bundlescope.scene.Scene;
import bundlescope.scene.Spelling;
import bundlescope.scene.Step;
import bundlescope.scene.Warning;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.machine.SceneRule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/// Warns of the keys that the format does not have. A browser ignores them in silence, which hides a misspelling.
final class UnknownKeys {
    /// More would only bury the first ones.
    private static final int MOST_WARNINGS = 1_000;

    private final List<Warning> warnings = new ArrayList<>();

    List<Warning> warnings() {
        return List.copyOf(warnings);
    }

    void check(JsonObject object, List<Field> fields, List<String> otherKeys, Pointer at) {
        List<String> absent = null;
        for (int i = 0; i < object.size() && warnings.size() < MOST_WARNINGS; i++) {
            String key = object.key(i);
            if (!otherKeys.contains(key) && !isField(key, fields)) {
                if (absent == null) {
                    absent = Stream.concat(fields.stream().map(Field::name), otherKeys.stream())
                            .filter(known -> !object.has(known))
                            .toList();
                }
                warn(at.child(key), Spelling.hint(key, absent));
            }
        }
    }

    private static boolean isField(String key, List<Field> fields) {
        for (Field field : fields) {
            if (field.name().equals(key)) {
                return true;
            }
        }
        return false;
    }

    private void warn(Pointer key, String hint) {
        String message = "The key " + Messages.quote(Messages.argument(key)) + " is unknown and is ignored"
                + SceneRule.ending(hint);
        warnings.add(new Warning(
                key.startsWith(Scene.FRAME) ? 0 : -1, Step.enclosing(key).orElse(key), Warning.UNKNOWN_KEY, message));
    }
}
