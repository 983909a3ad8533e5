package bundlescope.scene.edit.bundle;

import bundlescope.scene.Step;
import bundlescope.scene.json.JsonNumber;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/// A piece of the state that a bundle does not inherit and that `executeBundles` clears.
///
/// @param setter the method that sets it
/// @param which what tells it from others of its kind
/// @param certain whether two calls with this slot surely set the same state. Not so where an expression picks the
///     slot, as that may come out differently each time.
record Slot(String setter, String which, boolean certain) {
    private static final Map<String, String> PICKED_BY = Map.of("setBindGroup", "index", "setVertexBuffer", "slot");
    private static final Set<String> DRAWS = Set.of("draw", "drawIndexed", "drawIndirect", "drawIndexedIndirect");

    static final Slot INDEX_BUFFER = new Slot("setIndexBuffer", "", true);

    /// The slot that a call sets, if it sets one.
    static Optional<Slot> setBy(Step.Call call) {
        String method = call.method();
        return switch (method) {
            case "setPipeline", "setIndexBuffer" -> Optional.of(new Slot(method, "", true));
            case "setBindGroup", "setVertexBuffer" -> {
                var index = call.json().get(PICKED_BY.getOrDefault(method, ""));
                yield Optional.of(new Slot(method, String.valueOf(index), index instanceof JsonNumber));
            }
            case "setImmediates" -> Optional.of(immediates(call));
            default -> Optional.empty();
        };
    }

    static boolean isDraw(Step.Call call) {
        return DRAWS.contains(call.method());
    }

    /// Immediates are bytes, so a later call hides an earlier one only if it plainly writes the same range.
    private static Slot immediates(Step.Call call) {
        var json = call.json();
        var data = json.object("data");
        boolean plain = json.get("rangeOffset") instanceof JsonNumber
                && !json.has("dataOffset")
                && !json.has("dataSize")
                && data.size() == 1
                && !data.has("base64")
                && Step.listOf(data.value(0), call.at()).stream().noneMatch(Step.Block.class::isInstance);
        String range = plain
                ? json.get("rangeOffset")
                        + data.key(0)
                        + data.array(data.key(0)).size()
                : "";
        return new Slot("setImmediates", range, plain);
    }
}
