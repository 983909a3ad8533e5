package bundlescope.scene.catalogue;

import bundlescope.scene.json.Json;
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
        String help) {}
