package bundlescope.scene.json;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/// Builds a [Json] tree from Jackson's token stream, which also takes byte order marks, UTF-16 and trailing commas.
///
/// Captures are large and repetitive, so short strings and sets of keys are shared, long lists of numbers are packed,
/// and `base64` members are decoded.
public final class JsonReader {
    /// How deep objects and lists may lie in one another.
    public static final int MAX_NESTING = 128;

    private static final int PACK_FROM = 16;
    private static final int SHARED_LENGTH = 64;
    private static final int SHARED_COUNT = 1 << 16;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final JsonParser parser;
    private final Map<String, Json> strings = new HashMap<>();
    private final Map<List<String>, String[]> keySets = new HashMap<>();

    private JsonReader(JsonParser parser) {
        this.parser = parser;
    }

    /// Reads one value from text.
    ///
    /// @throws JsonException if the text is not one JSON value
    public static Json read(String text) {
        return read(() -> open(text));
    }

    /// Reads the stream to its end and closes it.
    ///
    /// @throws JsonException if it does not hold one JSON value
    public static Json read(InputStream in) {
        return read(() -> open(in));
    }

    static JsonParser open(String text) {
        // A space in place of the mark keeps every offset.
        String clean = text.startsWith("\uFEFF") ? " " + text.substring(1) : text;
        return FACTORY.createParser(ObjectReadContext.empty(), clean);
    }

    static JsonParser open(InputStream in) {
        return FACTORY.createParser(ObjectReadContext.empty(), in);
    }

    static Span spanAt(TokenStreamLocation location) {
        int offset = (int) Math.max(0, Math.max(location.getCharOffset(), location.getByteOffset()));
        return new Span(offset, offset + 1, Math.max(1, location.getLineNr()), Math.max(1, location.getColumnNr()));
    }

    private static Json read(Supplier<JsonParser> source) {
        try (JsonParser parser = source.get()) {
            return new JsonReader(parser).document();
        } catch (JacksonIOException e) {
            throw new JsonException(
                    "the text cannot be read: " + e.getOriginalMessage(), new Span(0, 0, 1, 1), Pointer.ROOT);
        }
    }

    private Json document() {
        try {
            if (parser.nextToken() == null) {
                throw failure("there is no JSON here: the text is empty");
            }
            Json value = value(0);
            if (parser.nextToken() != null) {
                throw failure("more text follows the end of the JSON value");
            }
            return value;
        } catch (JacksonException e) {
            TokenStreamLocation location = Objects.requireNonNullElse(e.getLocation(), parser.currentLocation());
            throw new JsonException(JsonFaults.explain(e), spanAt(location), position());
        }
    }

    private Json value(int depth) {
        if (depth > MAX_NESTING) {
            throw failure("objects and lists nest deeper than the limit of " + MAX_NESTING + " levels");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(depth + 1);
            case START_ARRAY -> array(depth + 1);
            case VALUE_STRING -> string(parser.getString());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new JsonNumber(number());
            case VALUE_TRUE -> JsonBoolean.TRUE;
            case VALUE_FALSE -> JsonBoolean.FALSE;
            default -> JsonNull.INSTANCE;
        };
    }

    private double number() {
        double value = parser.getDoubleValue();
        // Jackson reads the integer -0 as 0.
        return value == 0 && parser.getStringCharacters()[parser.getStringOffset()] == '-' ? -0.0 : value;
    }

    private Json string(String text) {
        if (text.length() > SHARED_LENGTH) {
            return new JsonString(text);
        }
        if (strings.size() == SHARED_COUNT) {
            strings.clear();
        }
        return strings.computeIfAbsent(text, JsonString::new);
    }

    private JsonObject object(int depth) {
        List<String> keys = new ArrayList<>();
        List<Json> values = new ArrayList<>();
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            boolean bytes = parser.nextToken() == JsonToken.VALUE_STRING && key.equals(JsonBytes.KEY);
            keys.add(key);
            values.add(bytes ? bytes(parser.getString()) : value(depth));
        }
        String[] sharedKeys = keySets.computeIfAbsent(keys, _ -> keys.toArray(String[]::new));
        return new JsonObject(sharedKeys, values.toArray(Json[]::new));
    }

    /// Text that is not base64 stays text, so that the document can still be opened and mended.
    private static Json bytes(String text) {
        try {
            return new JsonBytes(Base64.getDecoder().decode(text));
        } catch (IllegalArgumentException _) {
            return new JsonString(text);
        }
    }

    private JsonArray array(int depth) {
        List<Json> items = new ArrayList<>();
        JsonToken token = parser.nextToken();
        if (token.isNumeric()) {
            DoubleStream.Builder leading = DoubleStream.builder();
            for (; token.isNumeric(); token = parser.nextToken()) {
                leading.add(number());
            }
            PackedNumbers numbers = new PackedNumbers(leading.build().toArray());
            if (token == JsonToken.END_ARRAY && numbers.size() >= PACK_FROM) {
                return new JsonArray(numbers);
            }
            items.addAll(numbers);
        }
        for (; token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            items.add(value(depth));
        }
        return new JsonArray(items);
    }

    private JsonException failure(String message) {
        return new JsonException(message, spanAt(parser.currentTokenLocation()), position());
    }

    private Pointer position() {
        return Pointer.parse(parser.streamReadContext().pathAsPointer().toString());
    }
}
