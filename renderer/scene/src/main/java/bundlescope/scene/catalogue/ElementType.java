package bundlescope.scene.catalogue;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/// The element of one of JavaScript's typed arrays, as a scene's data names it.
public enum ElementType {
    F32(4, "Float32Array"),
    U32(4, "Uint32Array"),
    I32(4, "Int32Array"),
    U16(2, "Uint16Array"),
    I16(2, "Int16Array"),
    U8(1, "Uint8Array"),
    I8(1, "Int8Array");

    private final int bytes;
    private final String arrayName;

    ElementType(int bytes, String arrayName) {
        this.bytes = bytes;
        this.arrayName = arrayName;
    }

    public static Optional<ElementType> withKey(String key) {
        return Stream.of(values()).filter(type -> type.key().equals(key)).findFirst();
    }

    /// The key in a scene: `f32`.
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public int bytes() {
        return bytes;
    }

    /// JavaScript's constructor: `Float32Array`.
    public String arrayName() {
        return arrayName;
    }
}
