package bundlescope.scene.json;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/// A JSON array.
public record JsonArray(List<Json> items) implements Json {
    public static final JsonArray EMPTY = new JsonArray(List.of());

    public JsonArray {
        items = items instanceof PackedNumbers ? items : List.copyOf(items);
    }

    public static JsonArray of(Json... items) {
        return new JsonArray(List.of(items));
    }

    public static JsonArray of(List<? extends Json> items) {
        return new JsonArray(List.copyOf(items));
    }

    public static JsonArray ofNumbers(double... numbers) {
        return of(DoubleStream.of(numbers).mapToObj(Json::of).toList());
    }

    public static JsonArray ofStrings(Collection<String> strings) {
        return of(strings.stream().map(Json::of).toList());
    }

    public int size() {
        return items.size();
    }

    public Json get(int index) {
        return items.get(index);
    }

    public boolean holdsOnlyNumbers() {
        return items instanceof PackedNumbers || items.stream().allMatch(JsonNumber.class::isInstance);
    }

    public JsonArray with(int index, Json value) {
        return spliced(index, index + 1, List.of(value));
    }

    public JsonArray inserted(int index, Json value) {
        return spliced(index, index, List.of(value));
    }

    public JsonArray appended(Json value) {
        return inserted(size(), value);
    }

    public JsonArray without(int index) {
        return spliced(index, index + 1, List.of());
    }

    /// This list with `replacement` in place of the items from `from` up to, but not including, `to`.
    public JsonArray spliced(int from, int to, List<? extends Json> replacement) {
        List<Json> copy = new ArrayList<>(items);
        copy.subList(from, to).clear();
        copy.addAll(from, replacement);
        return new JsonArray(copy);
    }

    @Override
    public @Nullable String asText() {
        StringJoiner text = new StringJoiner("\n");
        for (Json item : items) {
            if (!(item instanceof JsonString(String line))) {
                return null;
            }
            text.add(line);
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return JsonWriter.text(this);
    }
}
