package bundlescope.scene;

import bundlescope.scene.catalogue.Catalogue;
import bundlescope.scene.catalogue.Overload;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonBoolean;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A view of one entry in a list of steps. Blocks among the items of other lists have the same view.
public sealed interface Step {
    /// The keys of a call that are not arguments.
    List<String> RESERVED_KEYS = List.of("call", "id", "note", "off", "write", "expect");

    Pointer at();

    Json json();

    /// `{"call": "receiver.method", ...}`.
    record Call(Pointer at, JsonObject json) implements Step {
        /// The text before the last dot: an id.
        public String receiver() {
            String call = json.text("call", "");
            return call.substring(0, Math.max(0, call.lastIndexOf('.')));
        }

        /// The text after the last dot.
        public String method() {
            String call = json.text("call", "");
            return call.substring(call.lastIndexOf('.') + 1);
        }

        /// The text of the id that it assigns.
        public Optional<String> id() {
            return json.get("id") instanceof JsonString(String id) ? Optional.of(id) : Optional.empty();
        }

        /// The arguments that its keys select, or empty if no object has the method. Methods of one name have
        /// arguments of the same names and shapes, whatever their receiver.
        public Optional<Overload> overload() {
            return Catalogue.overloadFor(method(), json);
        }
    }

    /// A step that holds others.
    sealed interface Block extends Step {
        @Override
        JsonObject json();

        /// What `do` holds.
        default List<Step> body() {
            return listOf(json().get("do"), at().child("do"));
        }
    }

    /// `{"repeat": n, "as": "i", "do": [...]}`.
    record Repeat(Pointer at, JsonObject json) implements Block {
        public Json count() {
            return Objects.requireNonNull(json.get("repeat"));
        }

        public String variable() {
            return json.text("as", "i");
        }
    }

    /// `{"if": test, "do": [...], "else": [...]}`.
    record Branch(Pointer at, JsonObject json) implements Block {
        public Json test() {
            return Objects.requireNonNull(json.get("if"));
        }

        /// What `else` holds.
        public List<Step> otherwise() {
            return listOf(json.get("else"), at.child("else"));
        }
    }

    /// Neither a call nor a block, which among steps makes the scene unreadable.
    record Other(Pointer at, Json json) implements Step {}

    static Step of(Json json, Pointer at) {
        return switch (json) {
            case JsonObject object when object.has("do") && object.has("repeat") -> new Repeat(at, object);
            case JsonObject object when object.has("do") && object.has("if") -> new Branch(at, object);
            case JsonObject object when object.get("call") instanceof JsonString -> new Call(at, object);
            default -> new Other(at, json);
        };
    }

    /// A view of the list at `at`, which is empty if `list` is no list.
    static List<Step> listOf(@Nullable Json list, Pointer at) {
        List<Json> items = list instanceof JsonArray array ? array.items() : List.of();
        return new AbstractList<>() {
            @Override
            public Step get(int index) {
                return Step.of(items.get(index), at.child(index));
            }

            @Override
            public int size() {
                return items.size();
            }
        };
    }

    /// Whether the pointer has the form of a step's: `/frame/3` or `/setup/1/do/0`, but not `/frame/3/size/0`.
    static boolean isStep(Pointer at) {
        Pointer list = at.parent();
        if (at.index() < 0) {
            return false;
        }
        return list.equals(Scene.SETUP)
                || list.equals(Scene.FRAME)
                || ((list.key().equals("do") || list.key().equals("else")) && isStep(list.parent()));
    }

    /// The innermost step that the pointer names or lies in.
    static Optional<Pointer> enclosing(Pointer inside) {
        return Stream.iterate(inside, at -> !at.isRoot(), Pointer::parent)
                .filter(Step::isStep)
                .findFirst();
    }

    default boolean off() {
        return json() instanceof JsonObject object && JsonBoolean.TRUE.equals(object.get("off"));
    }

    /// The note, or an empty string.
    default String note() {
        return json() instanceof JsonObject object ? object.text("note", "") : "";
    }

    /// The steps directly inside: those of `do`, then those of `else`.
    default List<Step> children() {
        return switch (this) {
            case Repeat repeat -> repeat.body();
            case Branch branch ->
                Stream.concat(branch.body().stream(), branch.otherwise().stream())
                        .toList();
            case Call _, Other _ -> List.of();
        };
    }

    /// Visits this step and then every step inside it.
    default void forEachWithin(Consumer<Step> action) {
        action.accept(this);
        children().forEach(child -> child.forEachWithin(action));
    }

    /// Visits this call, or the calls inside this block, but for those that are switched off.
    default void forEachActiveCall(Consumer<Call> action) {
        if (off()) {
            return;
        }
        if (this instanceof Call call) {
            action.accept(call);
        }
        children().forEach(child -> child.forEachActiveCall(action));
    }
}
