package bundlescope.scene.compile;

import bundlescope.scene.Param;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.SceneLimit;
import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.Field;
import bundlescope.scene.catalogue.ValueType;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBoolean;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import java.util.List;

/// Checks the parts of a scene that take no expressions: its head, and what it expects.
final class LiteralCheck {
    /// The steps are checked as they are compiled, and editors look for `$schema`.
    private static final List<String> OTHER_HEAD_KEYS = List.of("setup", "frame", "$schema");

    private final UnknownKeys unknownKeys;

    LiteralCheck(UnknownKeys unknownKeys) {
        this.unknownKeys = unknownKeys;
    }

    void head(Scene scene) {
        members(scene.json(), Catalogue.dictionary("Scene"), OTHER_HEAD_KEYS, Pointer.ROOT);
        Pointer params = Pointer.ROOT.child("params");
        if (scene.json().object("params").size() > SceneLimit.PARAMS.value()) {
            throw SceneException.unreadable(params, SceneLimit.PARAMS.refusal());
        }
        for (Param param : scene.params()) {
            Scope.checkName(param.name(), "param", params.child(param.name()));
        }
        if (scene.canvas().width() < 1 || scene.canvas().height() < 1) {
            throw SceneException.unreadable(Pointer.ROOT.child("canvas"), "a canvas is at least 1 by 1");
        }
        if (scene.frames().orElse(0) > SceneLimit.FRAMES.value()) {
            throw SceneException.unreadable(Pointer.ROOT.child("frames"), SceneLimit.FRAMES.refusal());
        }
    }

    void value(Json value, ValueType type, Pointer at) {
        switch (type) {
            case ValueType.Dictionary dictionary
            when value instanceof JsonObject object -> members(object, dictionary, List.of(), at);
            case ValueType.Mapping(ValueType member)
            when value instanceof JsonObject object ->
                object.forEach((key, item) -> value(item, member, at.child(key)));
            case ValueType.Sequence sequence when value instanceof JsonArray list -> items(list, sequence, at);
            case ValueType.Choice choice when value instanceof JsonString(String word) -> word(word, choice, at);
            case ValueType.Flags flags when value instanceof JsonString -> flags(value, flags, at);
            default -> {
                if (!isLiteral(value, type)) {
                    String found = value instanceof JsonNumber ? value.toString() : value.kind();
                    throw SceneException.unreadable(at, "expected " + expected(type) + ", not " + found);
                }
            }
        }
    }

    private static boolean isLiteral(Json value, ValueType type) {
        return switch (type) {
            case ValueType.Numeric numeric
            when value instanceof JsonNumber(double number) -> number >= numeric.min() && number <= numeric.max();
            case ValueType.Numeric numeric -> !numeric.isWhole() && value instanceof JsonBoolean;
            case ValueType.Flags _ -> isLiteral(value, ValueType.Numeric.U32);
            case ValueType.Text _ -> value.asText() != null;
            default -> type.shapeFor(value) != null;
        };
    }

    private static String expected(ValueType type) {
        if (type instanceof ValueType.Dictionary dictionary && dictionary.name().equals("Param")) {
            return "a param such as {\"value\": 10, \"min\": 1, \"max\": 100}";
        }
        return type.describe()
                + (type instanceof ValueType.Numeric numeric && numeric.min() == 0 ? " of 0 or more" : "");
    }

    private void members(JsonObject object, ValueType.Dictionary type, List<String> otherKeys, Pointer at) {
        unknownKeys.check(object, type.fields(), otherKeys, at);
        for (Field field : type.fields()) {
            Json member = object.get(field.name());
            if (member != null) {
                value(member, field.type(), at.child(field.name()));
            } else if (field.required()) {
                throw SceneException.unreadable(at, "\"" + field.name() + "\" is required");
            }
        }
    }

    private void items(JsonArray list, ValueType.Sequence type, Pointer at) {
        if (!type.admitsLength(list.size())) {
            throw SceneException.unreadable(at, "expected " + type.describeLength() + " items, not " + list.size());
        }
        for (int i = 0; i < list.size(); i++) {
            value(list.get(i), type.item(), at.child(i));
        }
    }

    /// A feature that is unknown here may be a browser's own or a newer one, so the scene is not at fault.
    private static void word(String word, ValueType.Choice type, Pointer at) {
        if (type.values().contains(word)) {
            return;
        }
        String hint = Messages.choices(word, type.values());
        throw type.name().equals("FeatureName")
                ? new SceneException(
                        SceneException.Kind.UNSUPPORTED,
                        "the feature " + Messages.quote(word) + " is unknown" + hint,
                        at)
                : SceneException.unreadable(at, Messages.quote(word) + " is not allowed here" + hint);
    }

    private static void flags(Json value, ValueType.Flags type, Pointer at) {
        Scope none = new Scope(List.of());
        if (!none.numbers()
                .compile(none.numbers().parse(value, at), type.bits(), at)
                .isConstant()) {
            throw SceneException.unreadable(at, "expected " + type.describe() + ", and no other names");
        }
    }
}
