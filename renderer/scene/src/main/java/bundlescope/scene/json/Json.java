package bundlescope.scene.json;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// An immutable JSON value. A change makes a new tree that shares every untouched branch with the old one.
///
/// `toString` gives the value's JSON text on one line.
public sealed interface Json permits JsonObject, JsonArray, JsonString, JsonNumber, JsonBoolean, JsonNull, JsonBytes {
    static Json of(String text) {
        return new JsonString(text);
    }

    /// A number, or the expression that stands for one that JSON cannot spell.
    static Json of(double number) {
        return Double.isFinite(number) ? new JsonNumber(number) : new JsonString(Double.toString(number));
    }

    static Json of(boolean truth) {
        return truth ? JsonBoolean.TRUE : JsonBoolean.FALSE;
    }

    /// Text as a scene writes it: a string, or an array of lines where it has several.
    static Json lines(String text) {
        return text.contains("\n")
                ? JsonArray.of(Stream.of(text.split("\n", -1)).map(Json::of).toList())
                : of(text);
    }

    /// Parses one value.
    ///
    /// @throws JsonException if the text is not JSON
    static Json parse(String text) {
        return JsonReader.read(text);
    }

    /// The text of a string or of an array of lines; null for any other value.
    default @Nullable String asText() {
        return null;
    }

    /// What kind of value this is, for a message: "a list", "a number".
    default String kind() {
        return switch (this) {
            case JsonObject _ -> "an object";
            case JsonArray _ -> "a list";
            case JsonString _, JsonBytes _ -> "a string";
            case JsonNumber _ -> "a number";
            case JsonBoolean _ -> "a boolean";
            case JsonNull _ -> "null";
        };
    }

    /// The value that `pointer` names, or null if there is none.
    default @Nullable Json at(Pointer pointer) {
        return pointer.find(this);
    }

    /// Puts `value` at `pointer`, in place of what is there. A missing member is added, with any objects above it.
    default Json replace(Pointer pointer, Json value) {
        return pointer.replace(this, value);
    }

    /// Puts `value` into a list, before the item that `pointer` names or at its end. A missing list is added.
    default Json insert(Pointer pointer, Json value) {
        JsonArray list = at(pointer.parent()) instanceof JsonArray found ? found : JsonArray.EMPTY;
        return replace(pointer.parent(), list.inserted(pointer.index(), value));
    }

    /// Takes out the member or item that `pointer` names, if there is one.
    default Json remove(Pointer pointer) {
        if (at(pointer) == null) {
            return this;
        }
        return switch (at(pointer.parent())) {
            case JsonArray list -> replace(pointer.parent(), list.without(pointer.index()));
            case JsonObject object -> replace(pointer.parent(), object.without(pointer.key()));
            case null, default -> this;
        };
    }
}
