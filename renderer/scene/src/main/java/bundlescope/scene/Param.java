package bundlescope.scene;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonBoolean;
import bundlescope.scene.json.JsonObject;

/// A number that the user can change while the scene runs.
///
/// @param min the lower end of its slider
/// @param max the upper end of its slider
public record Param(String name, double value, double min, double max) {
    static Param of(String name, Json json) {
        JsonObject param = json instanceof JsonObject object ? object : JsonObject.EMPTY;
        boolean truth = param.get("value") instanceof JsonBoolean;
        double value = param.number("value", JsonBoolean.TRUE.equals(param.get("value")) ? 1 : 0);
        double min = param.number("min", Math.min(0, 2 * value));
        double max = param.number("max", truth ? 1 : Math.max(min + 1, 2 * value));
        return new Param(name, value, min, max);
    }

    /// Whether its value and both ends are whole numbers, so that a slider should keep to those.
    public boolean isWhole() {
        return value == Math.rint(value) && min == Math.rint(min) && max == Math.rint(max);
    }
}
