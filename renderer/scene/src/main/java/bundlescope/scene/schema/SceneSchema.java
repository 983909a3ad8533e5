package bundlescope.scene.schema;

import bundlescope.scene.Scene;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.ElementType;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.Method;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/// A JSON Schema (draft 7, which editors support best) that completes and explains scene files.
///
/// It is as strict as is useful while writing: a key or a value that would only give a warning or a `TypeError` is
/// marked too.
public final class SceneSchema {
    private static final String NAME = "[A-Za-z_]\\w*";
    private static final String ID = NAME + "(\\[.+\\])?";

    private final Map<String, Json> definitions = new TreeMap<>();

    private SceneSchema() {}

    public static JsonObject json() {
        return new SceneSchema().build();
    }

    public static String text() {
        return JsonWriter.text(
                json(), (at, container) -> container instanceof JsonObject && at.depth() < 4, UnaryOperator.identity());
    }

    private JsonObject build() {
        JsonObject steps = list(define("step", this::step));
        JsonObject scene = object(Catalogue.dictionary("Scene").fields());
        JsonObject properties = scene.object("properties")
                .with("bundlescope", described(one("const", Json.of(Scene.VERSION)), "The version of the format."))
                .with("$schema", typed("string"))
                .with("setup", described(steps, "The steps that run once."))
                .with("frame", described(steps, "The steps that run for each frame."));
        Map<String, Json> schema = new LinkedHashMap<>();
        schema.put("$schema", Json.of("http://json-schema.org/draft-07/schema#"));
        schema.put("title", Json.of("A Bundlescope scene"));
        schema.putAll(scene.with("properties", properties).toMap());
        schema.put("definitions", JsonObject.of(definitions));
        return JsonObject.of(schema);
    }

    private JsonObject step() {
        List<Method> methods = Catalogue.methods().stream()
                .filter(method -> Catalogue.methodsNamed(method.name()).getFirst() == method)
                .toList();
        List<String> examples = Catalogue.methods().stream()
                .flatMap(
                        method -> method.receivers().stream().limit(1).map(type -> usualId(type) + "." + method.name()))
                .distinct()
                .toList();
        String names = methods.stream().map(Method::name).collect(Collectors.joining("|"));
        JsonObject call = described(matching(ID + "\\.(" + names + ")"), "The call: receiver.method.")
                .with("examples", JsonArray.ofStrings(examples));
        JsonObject anyCall = typed("object")
                .with("properties", one("call", call))
                .with("required", strings("call"))
                .with("allOf", JsonArray.of(methods.stream().map(this::call).toList()));
        return orBlock(anyCall, reference("step"));
    }

    private static String usualId(ObjectType type) {
        return switch (type) {
            case RENDER_PASS_ENCODER, COMPUTE_PASS_ENCODER -> "pass";
            case RENDER_BUNDLE_ENCODER -> "recorder";
            default -> List.of(type.words().split(" ")).getLast();
        };
    }

    private JsonObject call(Method method) {
        JsonObject named = one("properties", one("call", one("pattern", Json.of("\\." + method.name() + "$"))));
        List<JsonObject> overloads = method.overloads().stream()
                .map(overload -> object(overload.fields()))
                .map(arguments -> arguments.with(
                        "properties",
                        withNoteAndOff(arguments
                                .object("properties")
                                .with("call", described(JsonObject.EMPTY, method.help()))
                                .with("id", described(matching(ID), "The name that later steps know the result by."))
                                .with("expect", type(Catalogue.dictionary("StepExpectation"))))))
                .toList();
        return one("if", named).with("then", define(method.name(), () -> anyOf(overloads)));
    }

    private JsonObject orBlock(JsonObject single, JsonObject self) {
        JsonObject scalar = type(ValueType.Bool.INSTANCE);
        JsonObject repeat = one("repeat", described(scalar, "How many times."))
                .with("as", described(matching(NAME), "The variable that counts from 0; i if left out."))
                .with("do", list(self));
        JsonObject branch =
                one("if", described(scalar, "The test.")).with("do", list(self)).with("else", list(self));
        return anyOf(List.of(
                single,
                closed(withNoteAndOff(repeat), strings("repeat", "do")),
                closed(withNoteAndOff(branch), strings("if", "do"))));
    }

    private JsonObject withNoteAndOff(JsonObject properties) {
        return properties
                .with("note", described(type(ValueType.Text.INSTANCE), "Free text."))
                .with("off", described(typed("boolean"), "Skips it."));
    }

    private JsonObject object(List<Field> fields) {
        JsonObject properties = JsonObject.EMPTY;
        for (Field field : fields) {
            JsonObject property = described(type(field.type()), field.help());
            properties = properties.with(
                    field.name(),
                    field.defaultValue() == null ? property : property.with("default", field.defaultValue()));
        }
        return closed(
                properties,
                JsonArray.ofStrings(
                        fields.stream().filter(Field::required).map(Field::name).toList()));
    }

    private JsonObject type(ValueType type) {
        return switch (type) {
            case ValueType.Flags flags ->
                define(
                        flags.name(),
                        () -> scalar().with(
                                        "examples",
                                        JsonArray.ofStrings(flags.bits().keySet())));
            case ValueType.Scalar _ -> scalar();
            case ValueType.Text _ -> define("text", () -> anyOf(List.of(typed("string"), list(typed("string")))));
            case ValueType.Data _ -> define("data", this::data);
            case ValueType.Choice choice ->
                define(choice.name(), () -> one("enum", JsonArray.ofStrings(choice.values())));
            case ValueType.Reference _ -> matching(ID);
            case ValueType.Sequence sequence -> sequence(sequence.item());
            case ValueType.Mapping(ValueType value) -> typed("object").with("additionalProperties", type(value));
            case ValueType.Dictionary dictionary -> define(dictionary.name(), () -> object(dictionary.fields()));
            case ValueType.Union(List<ValueType> options) ->
                anyOf(options.stream().map(this::type).toList());
            case ValueType.OrNull(ValueType inner) -> anyOf(List.of(type(inner), typed("null")));
        };
    }

    private JsonObject data() {
        JsonObject kinds = one(JsonBytes.KEY, typed("string").with("contentEncoding", "base64"));
        for (ElementType element : ElementType.values()) {
            kinds = kinds.with(element.key(), sequence(ValueType.Numeric.DOUBLE));
        }
        JsonObject part = closed(kinds, strings()).with("minProperties", 1).with("maxProperties", 1);
        return anyOf(List.of(part, sequence(ValueType.Data.INSTANCE)));
    }

    private JsonObject sequence(ValueType item) {
        String name = nameOf(item) + "Item";
        return list(define(name, () -> orBlock(type(item), reference(name))));
    }

    private static String nameOf(ValueType type) {
        return switch (type) {
            case ValueType.Dictionary dictionary -> dictionary.name();
            case ValueType.Choice choice -> choice.name();
            case ValueType.OrNull(ValueType inner) -> nameOf(inner) + "OrNull";
            case ValueType.Scalar _ -> "number";
            case ValueType.Reference _ -> "id";
            case ValueType.Data _ -> "data";
            default -> throw new IllegalArgumentException("No list holds " + type);
        };
    }

    /// A reference to a definition, which is made the first time and may refer to itself.
    private JsonObject define(String name, Supplier<JsonObject> definition) {
        if (definitions.putIfAbsent(name, JsonObject.EMPTY) == null) {
            definitions.put(name, definition.get());
        }
        return reference(name);
    }

    private static JsonObject reference(String name) {
        return one("$ref", Json.of("#/definitions/" + name));
    }

    /// Draft 7 ignores whatever stands beside a `$ref`.
    private static JsonObject described(JsonObject schema, String help) {
        return (schema.has("$ref") ? one("allOf", JsonArray.of(schema)) : schema).with("description", help);
    }

    private static JsonObject closed(JsonObject properties, JsonArray required) {
        return typed("object")
                .with("properties", properties)
                .with("required", required)
                .with("additionalProperties", false);
    }

    private static JsonObject anyOf(List<JsonObject> options) {
        return options.size() == 1 ? options.getFirst() : one("anyOf", JsonArray.of(options));
    }

    private static JsonObject scalar() {
        return one("type", strings("number", "boolean", "string"));
    }

    private static JsonObject matching(String pattern) {
        return typed("string").with("pattern", "^" + pattern + "$");
    }

    private static JsonObject list(JsonObject items) {
        return typed("array").with("items", items);
    }

    private static JsonObject typed(String type) {
        return one("type", Json.of(type));
    }

    private static JsonArray strings(String... strings) {
        return JsonArray.ofStrings(List.of(strings));
    }

    private static JsonObject one(String key, Json value) {
        return JsonObject.EMPTY.with(key, value);
    }
}
