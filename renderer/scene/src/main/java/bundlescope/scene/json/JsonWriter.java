package bundlescope.scene.json;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// Writes a [Json] tree as text, in the layout that its user asks for.
public final class JsonWriter {
    /// Decides which objects and lists have a line for each member or item.
    @FunctionalInterface
    public interface Layout {
        Layout ONE_LINE = (_, _) -> false;

        /// Whether the `container` at that pointer is spread over lines.
        boolean spreads(Pointer at, Json container);
    }

    private final Appendable out;
    private final Layout layout;
    private final UnaryOperator<Json> substitute;

    /// @param substitute gives what to write in place of each value
    public JsonWriter(Appendable out, Layout layout, UnaryOperator<Json> substitute) {
        this.out = out;
        this.layout = layout;
        this.substitute = substitute;
    }

    /// The value's text on one line.
    public static String text(Json value) {
        return text(value, Layout.ONE_LINE, UnaryOperator.identity());
    }

    public static String text(Json value, Layout layout, UnaryOperator<Json> substitute) {
        StringBuilder text = new StringBuilder();
        try {
            new JsonWriter(text, layout, substitute).write(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    public void write(Json value) throws IOException {
        write(value, Pointer.ROOT, 0);
    }

    private void write(Json original, Pointer at, int indent) throws IOException {
        switch (substitute.apply(original)) {
            case JsonObject object -> {
                boolean spread = object.size() > 0 && layout.spreads(at, object);
                int inner = spread ? indent + 1 : indent;
                out.append('{');
                for (int i = 0; i < object.size(); i++) {
                    separate(i, spread, inner);
                    quote(object.key(i));
                    out.append(": ");
                    write(object.value(i), at.child(object.key(i)), inner);
                }
                close('}', spread, indent);
            }
            case JsonArray list -> {
                boolean spread = list.size() > 0 && layout.spreads(at, list);
                int inner = spread ? indent + 1 : indent;
                out.append('[');
                for (int i = 0; i < list.size(); i++) {
                    separate(i, spread, inner);
                    write(list.get(i), at.child(i), inner);
                }
                close(']', spread, indent);
            }
            case JsonString(String text) -> quote(text);
            case JsonBytes bytes -> out.append('"').append(bytes.base64()).append('"');
            case Json literal -> out.append(literal.toString());
        }
    }

    private void separate(int index, boolean spread, int indent) throws IOException {
        if (index > 0) {
            out.append(spread ? "," : ", ");
        }
        if (spread) {
            newLine(indent);
        }
    }

    private void close(char bracket, boolean spread, int indent) throws IOException {
        if (spread) {
            newLine(indent);
        }
        out.append(bracket);
    }

    private void newLine(int indent) throws IOException {
        out.append('\n').append("  ".repeat(indent));
    }

    private void quote(String text) throws IOException {
        out.append('"');
        int plainFrom = 0;
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            String escape = escape(point);
            if (escape != null) {
                out.append(text, plainFrom, i).append(escape);
                plainFrom = i + 1;
            }
            i += Character.charCount(point);
        }
        out.append(text, plainFrom, text.length()).append('"');
    }

    /// Escapes more than JSON demands: what a terminal would obey, a line reader would split at, or UTF-8 cannot hold.
    private static @Nullable String escape(int point) {
        return switch (point) {
            case '"' -> "\\\"";
            case '\\' -> "\\\\";
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            case 0x202A, 0x202B, 0x202C, 0x202D, 0x202E, 0x2066, 0x2067, 0x2068, 0x2069 -> "\\u%04x".formatted(point);
            default ->
                switch (Character.getType(point)) {
                    case Character.CONTROL,
                            Character.SURROGATE,
                            Character.LINE_SEPARATOR,
                            Character.PARAGRAPH_SEPARATOR -> "\\u%04x".formatted(point);
                    default -> null;
                };
        };
    }
}
