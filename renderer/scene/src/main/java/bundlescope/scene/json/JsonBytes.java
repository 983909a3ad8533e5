package bundlescope.scene.json;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/// The value of a `base64` member, decoded once and shared by every version of the document.
public final class JsonBytes implements Json {
    /// The key whose value is read as bytes.
    public static final String KEY = "base64";

    private final byte[] bytes;

    /// Takes over `bytes`, which must not change afterwards.
    public JsonBytes(byte[] bytes) {
        this.bytes = bytes;
    }

    /// `{"base64": ...}` of `bytes`, which must not change afterwards.
    public static JsonObject data(byte[] bytes) {
        return JsonObject.EMPTY.with(KEY, new JsonBytes(bytes));
    }

    public int size() {
        return bytes.length;
    }

    /// The bytes themselves, read-only.
    public MemorySegment segment() {
        return MemorySegment.ofArray(bytes).asReadOnly();
    }

    public byte[] toArray() {
        return bytes.clone();
    }

    public String base64() {
        return Base64.getEncoder().encodeToString(bytes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonBytes that && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return JsonWriter.text(this);
    }
}
