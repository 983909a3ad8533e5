package bundlescope.scene.edit;

import bundlescope.scene.Scene;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Makes a scene that was read anew share its unchanged parts with the one before it, as any other edit does.
/// The history then holds one copy of them, and comparing the two scenes is quick.
public final class Sharing {
    private Sharing() {}

    /// A scene that is equal to `next`.
    public static Scene share(Scene before, Scene next) {
        return new Scene((JsonObject) share(before.json(), next.json()));
    }

    private static Json share(@Nullable Json before, Json next) {
        if (next.equals(before)) {
            return Objects.requireNonNull(before);
        }
        if (before instanceof JsonObject old && next instanceof JsonObject object) {
            Map<String, Json> members = object.toMap();
            members.replaceAll((key, member) -> share(old.get(key), member));
            return JsonObject.of(members);
        }
        return before instanceof JsonArray old && next instanceof JsonArray list && !list.holdsOnlyNumbers()
                ? shareEnds(old, list)
                : next;
    }

    private static Json shareEnds(JsonArray old, JsonArray list) {
        int shorter = Math.min(old.size(), list.size());
        int head = 0;
        while (head < shorter && old.get(head).equals(list.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && old.get(old.size() - 1 - tail).equals(list.get(list.size() - 1 - tail))) {
            tail++;
        }
        List<Json> middle = list.items().subList(head, list.size() - tail);
        boolean oneChanged = middle.size() == 1 && old.size() == list.size();
        return old.spliced(
                head, old.size() - tail, oneChanged ? List.of(share(old.get(head), middle.getFirst())) : middle);
    }
}
