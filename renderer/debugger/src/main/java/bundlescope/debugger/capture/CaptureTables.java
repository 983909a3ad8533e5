package bundlescope.debugger.capture;

import bundlescope.scene.Step;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.Method;
import bundlescope.scene.catalogue.ObjectType;
import bundlescope.scene.catalogue.Overload;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.TextureFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Writes what the capture script knows about WebGPU, from the catalogue and the engine's tables. `tables.d.ts` has
/// the types.
final class CaptureTables {
    private static final List<String> BLOCK_KEYS = List.of("repeat", "if", "do");

    private final Map<String, Json> dictionaries = new TreeMap<>();
    private final Map<String, Json> flags = new TreeMap<>();

    private CaptureTables() {}

    static String of(CaptureScript options) {
        CaptureTables tables = new CaptureTables();
        Map<String, Json> constants = new LinkedHashMap<>();
        constants.put(
                "DEFAULT_OPTIONS",
                JsonObject.EMPTY.with("frames", options.frames()).with("skip", options.skip()));
        constants.put("CALLS", tables.calls());
        constants.put("DICTIONARIES", JsonObject.of(tables.dictionaries));
        constants.put("FLAGS", JsonObject.of(tables.flags));
        constants.put("FORMATS", formats());
        constants.put("DEFAULT_LIMITS", limits());
        constants.put(
                "RESERVED_KEYS",
                JsonArray.ofStrings(Stream.concat(Step.RESERVED_KEYS.stream(), BLOCK_KEYS.stream())
                        .toList()));
        return constants.entrySet().stream()
                .map(constant -> "const " + constant.getKey() + " = " + constant.getValue() + ";\n")
                .collect(Collectors.joining());
    }

    private JsonObject calls() {
        JsonObject interfaces = JsonObject.EMPTY;
        for (ObjectType receiver : ObjectType.values()) {
            JsonObject methods = JsonObject.EMPTY;
            for (Method method : Catalogue.methodsOf(receiver)) {
                methods = methods.with(
                        method.name(),
                        JsonArray.of(
                                method.overloads().stream().map(this::arguments).toList()));
            }
            interfaces = interfaces.with(receiver.idlName(), methods);
        }
        return interfaces;
    }

    private JsonObject arguments(Overload overload) {
        ValueType.Dictionary descriptor = overload.descriptor();
        return descriptor != null ? JsonObject.EMPTY.with("descriptor", shape(descriptor)) : fields(overload.fields());
    }

    private JsonObject fields(List<Field> fields) {
        JsonObject shapes = JsonObject.EMPTY;
        for (Field field : fields) {
            shapes = shapes.with(field.name(), shape(field.type()));
        }
        return shapes;
    }

    private JsonObject shape(ValueType type) {
        JsonObject shape = JsonObject.EMPTY;
        for (ValueType option : type.shapes()) {
            shape = switch (option) {
                case ValueType.Numeric _ -> shape.with("scalar", "number");
                case ValueType.Bool _ -> shape.with("scalar", "boolean");
                case ValueType.Text _, ValueType.Choice _ -> shape.with("scalar", "string");
                case ValueType.Flags named -> shape.with("flags", declare(named));
                case ValueType.Dictionary named -> shape.with("dictionary", declare(named));
                case ValueType.Sequence list -> shape.with("item", shape(list.item()));
                case ValueType.Mapping(ValueType value) -> shape.with("value", shape(value));
                case ValueType.Data _, ValueType.Reference _, ValueType.Union _, ValueType.OrNull _ -> shape;
            };
        }
        return shape;
    }

    private String declare(ValueType.Flags type) {
        Map<String, Json> bits = new LinkedHashMap<>();
        type.bits().forEach((name, bit) -> bits.put(name, Json.of((double) bit)));
        flags.put("GPU" + type.name(), JsonObject.of(bits));
        return "GPU" + type.name();
    }

    private String declare(ValueType.Dictionary type) {
        dictionaries.put("GPU" + type.name(), fields(type.fields()));
        return "GPU" + type.name();
    }

    private static JsonObject formats() {
        JsonObject formats = JsonObject.EMPTY;
        for (TextureFormat format : TextureFormat.values()) {
            if (format.isColor() && !format.isCompressed()) {
                formats = formats.with(
                        format.idlName(),
                        JsonObject.EMPTY
                                .with("blockBytes", format.blockBytes())
                                .with("targetBytes", format.renderTargetCost())
                                .with("targetAlignment", format.renderTargetAlignment()));
            }
        }
        return formats;
    }

    private static JsonObject limits() {
        JsonObject limits = JsonObject.EMPTY;
        for (Limit limit : Limit.values()) {
            limits = limits.with(limit.idlName(), (double) limit.defaultValue());
        }
        return limits;
    }
}
