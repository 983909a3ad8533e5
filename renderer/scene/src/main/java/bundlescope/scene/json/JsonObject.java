package bundlescope.scene.json;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// A JSON object that keeps the order of its keys. Two objects are equal only if that order is too.
///
/// A step has a handful of members and a capture has a million steps, so these are two arrays and no hash table.
public final class JsonObject implements Json {
    public static final JsonObject EMPTY = new JsonObject(new String[0], new Json[0]);

    private final String[] keys;
    private final Json[] values;

    JsonObject(String[] keys, Json[] values) {
        this.keys = keys;
        this.values = values;
    }

    /// An object of the map's entries, in the map's order.
    public static JsonObject of(Map<String, ? extends Json> members) {
        return new JsonObject(
                members.keySet().toArray(String[]::new), members.values().toArray(Json[]::new));
    }

    public int size() {
        return keys.length;
    }

    public String key(int index) {
        return keys[index];
    }

    public Json value(int index) {
        return values[index];
    }

    public List<String> keys() {
        return List.of(keys);
    }

    public void forEach(BiConsumer<String, Json> action) {
        for (int i = 0; i < keys.length; i++) {
            action.accept(keys[i], values[i]);
        }
    }

    public boolean has(String key) {
        return indexOf(key) >= 0;
    }

    public @Nullable Json get(String key) {
        int index = indexOf(key);
        return index < 0 ? null : values[index];
    }

    /// The member's text, or `fallback` if it is neither a string nor an array of lines.
    public String text(String key, String fallback) {
        Json value = get(key);
        return Objects.requireNonNullElse(value == null ? null : value.asText(), fallback);
    }

    /// The member's number, or `fallback` if it is no literal number.
    public double number(String key, double fallback) {
        return get(key) instanceof JsonNumber(double value) ? value : fallback;
    }

    /// The member if it is an object, and else the empty one.
    public JsonObject object(String key) {
        return get(key) instanceof JsonObject object ? object : EMPTY;
    }

    /// The member if it is an array, and else the empty one.
    public JsonArray array(String key) {
        return get(key) instanceof JsonArray array ? array : JsonArray.EMPTY;
    }

    /// Sets a member, which keeps its place if it has one and else comes last.
    public JsonObject with(String key, Json value) {
        int index = indexOf(key);
        if (index >= 0) {
            Json[] changed = values.clone();
            changed[index] = value;
            return new JsonObject(keys, changed);
        }
        String[] moreKeys = Arrays.copyOf(keys, keys.length + 1);
        Json[] moreValues = Arrays.copyOf(values, keys.length + 1);
        moreKeys[keys.length] = key;
        moreValues[keys.length] = value;
        return new JsonObject(moreKeys, moreValues);
    }

    public JsonObject with(String key, String value) {
        return with(key, Json.of(value));
    }

    public JsonObject with(String key, double value) {
        return with(key, Json.of(value));
    }

    public JsonObject with(String key, boolean value) {
        return with(key, Json.of(value));
    }

    public JsonObject without(String key) {
        if (!has(key)) {
            return this;
        }
        Map<String, Json> rest = toMap();
        rest.remove(key);
        return of(rest);
    }

    /// An object with the same keys, and what `change` makes of each value.
    public JsonObject mapValues(UnaryOperator<Json> change) {
        return new JsonObject(keys, Arrays.stream(values).map(change).toArray(Json[]::new));
    }

    /// A mutable copy of the members, in order.
    public Map<String, Json> toMap() {
        Map<String, Json> members = new LinkedHashMap<>();
        forEach(members::put);
        return members;
    }

    private int indexOf(String key) {
        for (int i = 0; i < keys.length; i++) {
            if (keys[i].equals(key)) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonObject that && Arrays.equals(keys, that.keys) && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(keys) + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return JsonWriter.text(this);
    }
}
