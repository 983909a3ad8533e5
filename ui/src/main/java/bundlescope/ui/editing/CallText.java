package bundlescope.ui.editing;

import bundlescope.debugger.text.Words;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.Overload;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/// A step's values, cut short to fit one line.
public final class CallText {
    private static final int MOST_CHARS = 160;
    private static final int MOST_ITEMS = 6;

    private CallText() {}

    /// A call's arguments in parentheses.
    ///
    /// @param values the call's own JSON, or what that came to in one run
    public static String arguments(Step.Call call, JsonObject values) {
        return "("
                + cut(call.overload()
                        .map(overload -> arguments(values, overload))
                        .orElse("")) + ")";
    }

    /// Arguments go by position, as in JavaScript, until one is skipped; the members of a descriptor go by name.
    private static String arguments(JsonObject call, Overload overload) {
        var text = new StringJoiner(", ");
        boolean named = overload.descriptor() != null;
        for (Field field : overload.fields()) {
            Json value = call.get(field.name());
            if (value == null) {
                named = true;
            } else if (field.name().equals("code")) {
                text.add(Words.count(value instanceof JsonArray lines ? lines.size() : 1, "line"));
            } else {
                text.add((named ? field.name() + ": " : "") + brief(value));
            }
        }
        return text.toString();
    }

    public static String brief(Json value) {
        return switch (value) {
            case JsonString(String text) -> cut(text);
            case JsonBytes bytes -> Words.count(bytes.size(), "byte");
            case JsonArray list ->
                list.items().stream()
                        .limit(MOST_ITEMS)
                        .map(CallText::brief)
                        .collect(Collectors.joining(", ", "[", list.size() > MOST_ITEMS ? ", …]" : "]"));
            case JsonObject object ->
                object.keys().stream()
                        .limit(MOST_ITEMS)
                        .map(key -> key + ": " + brief(Objects.requireNonNull(object.get(key))))
                        .collect(Collectors.joining(", ", "{", "}"));
            default -> value.toString();
        };
    }

    public static String cut(String text) {
        return (text.length() > MOST_CHARS ? text.substring(0, MOST_CHARS) + "…" : text).replace('\n', ' ');
    }
}
