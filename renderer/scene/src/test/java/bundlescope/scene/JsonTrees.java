package bundlescope.scene;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBoolean;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.JsonNull;
import bundlescope.scene.json.JsonObject;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/// Random JSON, with the awkward strings and numbers that text can spoil.
final class JsonTrees {
    private JsonTrees() {}

    static Arbitrary<Json> any() {
        return Arbitraries.recursive(
                JsonTrees::leaves, inner -> Arbitraries.oneOf(leaves(), lists(inner), objects(inner)), 0, 4);
    }

    private static Arbitrary<Json> leaves() {
        Arbitrary<Double> numbers = Arbitraries.oneOf(
                Arbitraries.longs().map(Double::longBitsToDouble),
                Arbitraries.integers().map(Integer::doubleValue),
                Arbitraries.of(-0.0, 0.1, 1e21, 1e-7, 0x1p53, 0x1p63, Double.MIN_VALUE, Double.MAX_VALUE));
        return Arbitraries.oneOf(
                numbers.map(Json::of),
                numbers.list()
                        .ofMinSize(16)
                        .ofMaxSize(20)
                        .map(list -> JsonArray.of(list.stream().map(Json::of).toList())),
                strings().map(Json::of),
                Arbitraries.bytes().array(byte[].class).ofMaxSize(400).map(JsonBytes::data),
                Arbitraries.of(JsonNull.INSTANCE, JsonBoolean.TRUE, JsonBoolean.FALSE));
    }

    private static Arbitrary<String> strings() {
        return Arbitraries.of("a", "\"", "\\", "\n", "\u001b", "\u009b", "\ud800", "é", "😀", "\u2028", "/", "~", "0")
                .list()
                .ofMaxSize(5)
                .map(parts -> String.join("", parts));
    }

    private static Arbitrary<Json> lists(Arbitrary<Json> inner) {
        return inner.list().ofMaxSize(4).map(JsonArray::new);
    }

    private static Arbitrary<Json> objects(Arbitrary<Json> inner) {
        Arbitrary<String> keys = Arbitraries.oneOf(
                strings().filter(key -> !key.contains("\ud800")), Arbitraries.of("do", "else", "code", "call"));
        return Arbitraries.maps(keys, inner).ofMaxSize(4).map(JsonObject::of);
    }
}
