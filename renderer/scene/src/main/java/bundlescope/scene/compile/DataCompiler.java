package bundlescope.scene.compile;

import bundlescope.scene.SceneException;
import bundlescope.scene.Step;
import bundlescope.scene.catalogue.ElementType;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.machine.ByteSink;
import bundlescope.scene.machine.Instruction;
import bundlescope.scene.machine.Machine;
import bundlescope.scene.machine.Num;
import bundlescope.scene.machine.Value;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/// Compiles data. Data that is constant becomes bytes once; the rest is written to the machine's scratch bytes.
final class DataCompiler {
    private final ValueCompiler values;
    private final BlockCompiler blocks;

    DataCompiler(ValueCompiler values, BlockCompiler blocks) {
        this.values = values;
        this.blocks = blocks;
    }

    /// The bytes of data that uses no variable and no block.
    static MemorySegment constant(Json data, Pointer at) {
        Scope scope = new Scope(List.of());
        UnknownKeys keys = new UnknownKeys();
        BlockCompiler blocks = new BlockCompiler(scope, keys);
        Bytes bytes = new DataCompiler(new ValueCompiler(scope, blocks, keys), blocks).data(data, at);
        if (bytes.content() instanceof Value.Constant<MemorySegment>(MemorySegment content)) {
            return content;
        }
        throw SceneException.unreadable(at, "expected data that is written out, with no variable or block");
    }

    Bytes data(Json data, Pointer at) {
        if (data instanceof JsonArray parts) {
            return new Bytes(ElementType.U8, joined(parts, at));
        }
        if (!(data instanceof JsonObject object)) {
            return new Bytes(ElementType.U8, ValueCompiler.mismatch(data, ValueType.Data.INSTANCE, at));
        }
        if (object.size() != 1) {
            throw SceneException.unreadable(
                    at, "data has exactly one key, such as \"f32\"; for several types, write a list of parts");
        }
        String key = object.key(0);
        if (key.equals(JsonBytes.KEY)) {
            return new Bytes(ElementType.U8, new Value.Constant<>(decoded(object.value(0), at.child(key))));
        }
        ElementType type = ElementType.withKey(key).orElseThrow(() -> unknownType(key, at));
        return new Bytes(type, elements(BlockCompiler.listIn(object, key, at), object.array(key), type));
    }

    private static MemorySegment decoded(Json value, Pointer at) {
        if (value instanceof JsonBytes bytes) {
            return bytes.segment();
        }
        String text = value.asText();
        if (text == null) {
            throw SceneException.unreadable(at, "expected a string in base64, not " + value.kind());
        }
        try {
            return MemorySegment.ofArray(Base64.getDecoder().decode(text.replaceAll("\\s", "")));
        } catch (IllegalArgumentException _) {
            throw SceneException.unreadable(at, Messages.quote(text) + " is not base64");
        }
    }

    private Value<MemorySegment> elements(List<Step> entries, JsonArray list, ElementType type) {
        ByteSink constant = new ByteSink();
        for (int i = 0; i < list.size(); i++) {
            Num element =
                    list.get(i) instanceof JsonNumber(double literal) ? Num.constant(literal) : element(entries.get(i));
            if (!element.isConstant()) {
                return varying(blocks.items(entries, entry -> {
                    Num item = element(entry);
                    return machine -> machine.bytes().add(type, item.get(machine));
                }));
            }
            constant.add(type, element.constantValue());
        }
        return settled(constant);
    }

    private Num element(Step entry) {
        return values.number(entry.json(), ValueType.Numeric.DOUBLE, entry.at());
    }

    private Value<MemorySegment> joined(JsonArray parts, Pointer at) {
        List<Step> entries = Step.listOf(parts, at);
        List<Value<MemorySegment>> contents = new ArrayList<>();
        Instruction items = blocks.items(entries, entry -> {
            if (!(entry.json() instanceof JsonObject || entry.json() instanceof JsonArray)) {
                throw SceneException.unreadable(
                        entry.at(),
                        "expected a part of data, not " + entry.json().kind()
                                + "; numbers need a type, as in {\"f32\": [1, 2]}");
            }
            Value<MemorySegment> content = data(entry.json(), entry.at()).content();
            contents.add(content);
            return content instanceof Varying(Instruction inner)
                    ? inner
                    : machine -> machine.bytes().add(content.get(machine));
        });
        ByteSink constant = new ByteSink();
        for (Value<MemorySegment> content : contents) {
            if (!(content instanceof Value.Constant<MemorySegment>(MemorySegment bytes))) {
                return varying(items);
            }
            constant.add(bytes);
        }
        return entries.stream().anyMatch(Step.Block.class::isInstance) ? varying(items) : settled(constant);
    }

    private static Value<MemorySegment> settled(ByteSink sink) {
        return new Value.Constant<>(MemorySegment.ofArray(sink.content().toArray(ValueLayout.JAVA_BYTE))
                .asReadOnly());
    }

    private static Value<MemorySegment> varying(Instruction items) {
        return new Varying(items);
    }

    private record Varying(Instruction items) implements Value<MemorySegment> {
        @Override
        public MemorySegment get(Machine machine) {
            machine.bytes().clear();
            items.execute(machine);
            return machine.bytes().content();
        }
    }

    private static SceneException unknownType(String key, Pointer at) {
        List<String> keys = Stream.concat(
                        Stream.of(ElementType.values()).map(ElementType::key), Stream.of(JsonBytes.KEY))
                .toList();
        return SceneException.unreadable(
                at, Messages.quote(key) + " is not a type of data; it is one of " + String.join(", ", keys));
    }
}
