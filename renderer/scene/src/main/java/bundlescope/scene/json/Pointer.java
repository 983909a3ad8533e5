package bundlescope.scene.json;

import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// A JSON Pointer (RFC 6901). A child shares its parent, so making one for each step of a large scene is cheap.
///
/// Pointers sort as a list's items do, a parent before its children, and keys alphabetically.
public final class Pointer implements Comparable<Pointer> {
    public static final Pointer ROOT = new Pointer(null, "", -1);
    private static final Pattern INDEX = Pattern.compile("0|[1-9][0-9]{0,8}");

    private final @Nullable Pointer parent;
    private final String name;
    private final int index;
    private final int depth;

    private Pointer(@Nullable Pointer parent, String name, int index) {
        this.parent = parent;
        this.name = name;
        this.index = index;
        this.depth = parent == null ? 0 : parent.depth + 1;
    }

    /// Parses text such as `/frame/3/do/0`.
    public static Pointer parse(String text) {
        if (text.isEmpty()) {
            return ROOT;
        }
        if (!text.startsWith("/")) {
            throw new IllegalArgumentException("A JSON Pointer starts with a slash: " + text);
        }
        Pointer pointer = ROOT;
        for (String token : text.substring(1).split("/", -1)) {
            pointer = pointer.child(token.replace("~1", "/").replace("~0", "~"));
        }
        return pointer;
    }

    public Pointer child(String key) {
        boolean numeric =
                !key.isEmpty() && key.charAt(0) <= '9' && INDEX.matcher(key).matches();
        return numeric ? child(Integer.parseInt(key)) : new Pointer(this, key, -1);
    }

    public Pointer child(int index) {
        return new Pointer(this, "", Objects.checkIndex(index, Integer.MAX_VALUE));
    }

    /// The pointer to the item with that index in the same list.
    public Pointer sibling(int index) {
        return parent().child(index);
    }

    /// The pointer one level up. The root is its own parent.
    public Pointer parent() {
        return parent == null ? this : parent;
    }

    public boolean isRoot() {
        return parent == null;
    }

    /// The number of tokens.
    public int depth() {
        return depth;
    }

    /// The last token, unescaped.
    public String key() {
        return index < 0 ? name : Integer.toString(index);
    }

    /// The last token as an index into a list, or -1 if it is none.
    public int index() {
        return index;
    }

    /// The pointer made of the first `tokens` tokens.
    public Pointer prefix(int tokens) {
        return depth <= tokens ? this : parent().prefix(tokens);
    }

    /// Whether this is `ancestor` or lies inside it.
    public boolean startsWith(Pointer ancestor) {
        return prefix(ancestor.depth).equals(ancestor);
    }

    /// This pointer with `to` in place of its prefix `from`.
    public Pointer rebase(Pointer from, Pointer to) {
        return depth <= from.depth ? to : new Pointer(parent().rebase(from, to), name, index);
    }

    @Nullable
    Json find(Json root) {
        if (parent == null) {
            return root;
        }
        return switch (parent.find(root)) {
            case JsonObject object -> object.get(key());
            case JsonArray list when index >= 0 && index < list.size() -> list.get(index);
            case null, default -> null;
        };
    }

    Json replace(Json root, Json value) {
        if (parent == null) {
            return value;
        }
        return parent.replace(
                root,
                switch (parent.find(root)) {
                    case JsonObject object -> object.with(key(), value);
                    case JsonArray list -> list.with(index, value);
                    case null -> JsonObject.EMPTY.with(key(), value);
                    default -> throw new IllegalArgumentException(parent + " is neither an object nor a list");
                });
    }

    @Override
    public int compareTo(Pointer other) {
        if (this == other) {
            return 0;
        }
        if (depth != other.depth) {
            int common = Math.min(depth, other.depth);
            int order = prefix(common).compareTo(other.prefix(common));
            return order != 0 ? order : Integer.compare(depth, other.depth);
        }
        int order = parent().compareTo(other.parent());
        if (order != 0) {
            return order;
        }
        return index != other.index ? Integer.compare(index, other.index) : name.compareTo(other.name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Pointer that
                        && index == that.index
                        && name.equals(that.name)
                        && Objects.equals(parent, that.parent));
    }

    @Override
    public int hashCode() {
        return (Objects.hashCode(parent) * 1_000_003 + index) * 31 + name.hashCode();
    }

    @Override
    public String toString() {
        return parent == null ? "" : parent + "/" + key().replace("~", "~0").replace("/", "~1");
    }
}
