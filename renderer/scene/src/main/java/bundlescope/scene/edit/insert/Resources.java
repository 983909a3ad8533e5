package bundlescope.scene.edit.insert;

import static bundlescope.scene.catalogue.ObjectType.BIND_GROUP;
import static bundlescope.scene.catalogue.ObjectType.BIND_GROUP_LAYOUT;
import static bundlescope.scene.catalogue.ObjectType.BUFFER;
import static bundlescope.scene.catalogue.ObjectType.QUERY_SET;
import static bundlescope.scene.catalogue.ObjectType.TEXTURE;

import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBoolean;
import bundlescope.scene.json.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/// Finds or makes the buffers, textures and groups that a new step needs. What it makes goes into `setup`.
final class Resources {
    /// Enough for a row of a texture copy, a resolved query or a uniform binding.
    static final int BUFFER_BYTES = 256;

    private Resources() {}

    /// The nearest buffer with that usage, other than `except`, or else a new one.
    static String buffer(Draft draft, String usage, String except) {
        return draft.find(
                        BUFFER,
                        allows("BufferUsage", usage).and(found -> !found.id().equals(except)))
                .filter(found -> found.step().json().number("size", BUFFER_BYTES) >= 16)
                .map(Definition::id)
                .orElseGet(() -> newBuffer(draft, "buffer", usage.equals("COPY_DST") ? "UNIFORM" : usage));
    }

    static String newBuffer(Draft draft, String name, String usage) {
        return draft.inSetup(() -> draft.make(
                name, "device", "createBuffer", "'size': %s, 'usage': %s", BUFFER_BYTES, usage + " | COPY_DST"));
    }

    /// The nearest buffer with that usage, or else a new one that holds `data`.
    static String filledBuffer(Draft draft, String name, String usage, String data) {
        return draft.find(BUFFER, allows("BufferUsage", usage))
                .map(Definition::id)
                .orElseGet(() -> newFilledBuffer(draft, name, usage, data));
    }

    /// The nearest indirect buffer that is large enough and holds no other method's counts, or else a new one.
    static String indirectBuffer(Draft draft, String method, String counts) {
        int bytes = Integer.BYTES * counts.split(",", -1).length;
        Predicate<Definition> suits = found -> found.step().json().number("size", bytes) >= bytes
                && draft.scene()
                        .activeCalls()
                        .noneMatch(call -> !call.method().equals(method)
                                && call.json().text("indirectBuffer", "").equals(found.id()));
        return draft.find(BUFFER, allows("BufferUsage", "INDIRECT").and(suits))
                .map(Definition::id)
                .orElseGet(() -> newFilledBuffer(draft, "counts", "INDIRECT", "'u32': [" + counts + "]"));
    }

    static String newFilledBuffer(Draft draft, String name, String usage, String data) {
        return draft.inSetup(() -> {
            String buffer = newBuffer(draft, name, usage);
            draft.call("queue", "writeBuffer", "'buffer': %s, 'bufferOffset': 0, 'data': {" + data + "}", buffer);
            return buffer;
        });
    }

    /// The nearest plain texture of four bytes a texel with that usage, other than `except`, or else a new one.
    static String texture(Draft draft, String usage, String except) {
        Predicate<Definition> plain = found -> !found.id().equals(except)
                && found.step().json().text("format", "").equals("rgba8unorm")
                && !found.step().json().has("sampleCount");
        return draft.find(TEXTURE, allows("TextureUsage", usage).and(plain))
                .map(Definition::id)
                .orElseGet(() -> draft.inSetup(() -> newTexture(draft)));
    }

    static String newTexture(Draft draft) {
        return draft.make(
                "texture",
                "device",
                "createTexture",
                "'size': ['width', 'height'], 'format': 'rgba8unorm', 'usage': %s",
                "COPY_SRC | COPY_DST | TEXTURE_BINDING | RENDER_ATTACHMENT");
    }

    static String querySet(Draft draft) {
        return draft.find(
                        QUERY_SET, found -> found.step().json().text("type", "").equals("occlusion"))
                .map(Definition::id)
                .orElseGet(() -> draft.inSetup(() -> newQuerySet(draft)));
    }

    static String newQuerySet(Draft draft) {
        return draft.make("queries", "device", "createQuerySet", "'type': 'occlusion', 'count': 8");
    }

    /// The nearest layout that is written out, or else a new one.
    static String groupLayout(Draft draft) {
        return draft.find(BIND_GROUP_LAYOUT, found -> found.step().json().has("entries"))
                .map(Definition::id)
                .orElseGet(() -> draft.inSetup(() -> newGroupLayout(draft)));
    }

    static String newGroupLayout(Draft draft) {
        return draft.make(
                "groupLayout",
                "device",
                "createBindGroupLayout",
                "'entries': [{'binding': 0, 'visibility': 'VERTEX | FRAGMENT | COMPUTE', 'buffer': {}}]");
    }

    static Definition group(Draft draft) {
        return draft.find(BIND_GROUP, _ -> true).orElseGet(() -> {
            String id = draft.inSetup(() -> newGroup(draft));
            return draft.outline().resolve(id, draft.cursor()).orElseThrow();
        });
    }

    /// A group with a new resource for each entry of the nearest layout.
    static String newGroup(Draft draft) {
        String layout = groupLayout(draft);
        List<JsonObject> entries = entriesOf(draft.outline().resolve(layout, draft.cursor())).stream()
                .map(entry -> JsonObject.EMPTY
                        .with("binding", entry.number("binding", 0))
                        .with("resource", draft.inSetup(() -> resourceFor(draft, entry))))
                .toList();
        return draft.make(
                "group", "device", "createBindGroup", "'layout': %s, 'entries': %s", layout, JsonArray.of(entries));
    }

    /// A zero for each dynamic offset that the group takes.
    static JsonArray zeroOffsets(Draft draft, Definition group) {
        return JsonArray.of(entriesOf(layoutOf(draft, group)).stream()
                .filter(entry -> JsonBoolean.TRUE.equals(entry.object("buffer").get("hasDynamicOffset")))
                .map(_ -> Json.of(0))
                .toList());
    }

    /// The index at which the scene's pipelines expect the group, or 0 if none says.
    static int indexOf(Draft draft, Definition group) {
        Json layout = Json.of(group.step().json().text("layout", ""));
        int listed = draft.outline().definitions().stream()
                .mapToInt(found ->
                        found.step().json().array("bindGroupLayouts").items().indexOf(layout))
                .filter(index -> index >= 0)
                .findFirst()
                .orElse(0);
        return layoutOf(draft, group)
                .map(found -> (int) found.step().json().number("index", listed))
                .orElse(listed);
    }

    private static Optional<Definition> layoutOf(Draft draft, Definition group) {
        return draft.outline().resolve(group.step().json().text("layout", ""), group.at());
    }

    private static List<JsonObject> entriesOf(Optional<Definition> layout) {
        return layout.stream()
                .flatMap(found -> found.step().json().array("entries").items().stream())
                .filter(JsonObject.class::isInstance)
                .map(JsonObject.class::cast)
                .toList();
    }

    private static Json resourceFor(Draft draft, JsonObject entry) {
        if (entry.has("buffer")) {
            boolean uniform = entry.object("buffer").text("type", "uniform").equals("uniform");
            return JsonObject.EMPTY.with("buffer", newBuffer(draft, "buffer", uniform ? "UNIFORM" : "STORAGE"));
        }
        if (entry.has("sampler")) {
            boolean compares = entry.object("sampler").text("type", "").equals("comparison");
            return Json.of(draft.make("sampler", "device", "createSampler", compares ? "'compare': 'less'" : ""));
        }
        String texture = entry.has("storageTexture")
                ? draft.make(
                        "texture",
                        "device",
                        "createTexture",
                        "'size': ['width', 'height'], 'format': %s, 'usage': 'STORAGE_BINDING'",
                        entry.object("storageTexture").text("format", "rgba8unorm"))
                : newTexture(draft);
        return Json.of(draft.make(texture + "View", texture, "createView", ""));
    }

    private static Predicate<Definition> allows(String kind, String usage) {
        ValueType.Flags flags = Catalogue.flags(kind);
        return found -> (flags.valueOf(found.step().json().get("usage")).orElse(0) & flags.bit(usage)) != 0;
    }
}
