package bundlescope.scene.catalogue;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import org.jspecify.annotations.Nullable;

/// An argument of a call, or a member of a dictionary.
///
/// @param defaultValue what an optional field is when it is left out, if the IDL gives it a value
/// @param help one line for the user
public record Field(
        String name,
        ValueType type,
        boolean required,
        @Nullable Json defaultValue,
        String help) {
    /// Its value in `object`, or else its default.
    public @Nullable Json valueIn(JsonObject object) {
        Json value = object.get(name);
        return value != null ? value : defaultValue;
    }
}
