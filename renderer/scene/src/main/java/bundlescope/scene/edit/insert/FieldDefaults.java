package bundlescope.scene.edit.insert;

import bundlescope.scene.catalogue.ElementType;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import java.util.Collections;
import java.util.Map;

/// The value that a form gives an argument, a member or an item that the user has just added to the step at `at`.
public record FieldDefaults(Outline outline, Pointer at) {
    /// Members that WebGPU needs although the IDL calls them optional, and better choices than an enum's first.
    private static final Map<String, String> STARTS = Map.of(
            "DepthStencilState", "'format': 'depth24plus', 'depthWriteEnabled': true, 'depthCompare': 'less'",
            "RenderPassDepthStencilAttachment", "'depthClearValue': 1, 'depthLoadOp': 'clear', 'depthStoreOp': 'store'",
            "RenderPassColorAttachment", "'loadOp': 'clear'",
            "BindGroupLayoutEntry", "'visibility': 'VERTEX | FRAGMENT', 'buffer': {}",
            "VertexAttribute", "'format': 'float32x2'",
            "VertexBufferLayout", "'arrayStride': 8",
            "Extent3D", "'width': 1",
            "Color", "'a': 1",
            "BlendState",
                    "'color': {'srcFactor': 'src-alpha', 'dstFactor': 'one-minus-src-alpha'},"
                            + " 'alpha': {'dstFactor': 'one-minus-src-alpha'}");

    public Json valueOf(Field field) {
        return field.defaultValue() == null ? valueOf(field.type()) : field.defaultValue();
    }

    public Json valueOf(ValueType type) {
        return switch (type) {
            case ValueType.Numeric _ -> Json.of(0);
            case ValueType.Bool _ -> Json.of(false);
            case ValueType.Flags flags ->
                Json.of(flags.bits().keySet().iterator().next());
            case ValueType.Text _ -> Json.of("");
            case ValueType.Data _ -> JsonObject.EMPTY.with(ElementType.F32.key(), JsonArray.ofNumbers(0));
            case ValueType.Choice choice ->
                Json.of(
                        choice.name().equals("TextureFormat")
                                ? outline.scene().canvas().format()
                                : choice.values().getFirst());
            case ValueType.Reference reference ->
                Json.of(outline.visibleAt(at, reference.types()).stream()
                        .map(Definition::id)
                        .findFirst()
                        .orElse("missing"));
            case ValueType.Sequence list -> JsonArray.of(Collections.nCopies(list.minLength(), valueOf(list.item())));
            case ValueType.Mapping _ -> JsonObject.EMPTY;
            case ValueType.Dictionary dictionary -> valueOf(dictionary);
            case ValueType.Union union -> valueOf(union.options().getFirst());
            case ValueType.OrNull(ValueType inner) ->
                inner instanceof ValueType.Reference reference
                                && outline.visibleAt(at, reference.types()).isEmpty()
                        ? JsonNull.INSTANCE
                        : valueOf(inner);
        };
    }

    private Json valueOf(ValueType.Dictionary dictionary) {
        JsonObject value = JsonObject.EMPTY;
        for (Field field : dictionary.fields()) {
            value = field.required() ? value.with(field.name(), valueOf(field)) : value;
        }
        return Draft.with(value, STARTS.getOrDefault(dictionary.name(), ""));
    }
}
