package bundlescope.scene.catalogue;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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

    /// One element of an array of this type, as text.
    public String describe(MemorySegment array, long index) {
        ByteBuffer element = array.asSlice(index * bytes, bytes).asByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
        return switch (this) {
            case F32 -> Float.toString(element.getFloat());
            case U32 -> Integer.toUnsignedString(element.getInt());
            case I32 -> Integer.toString(element.getInt());
            case U16 -> Integer.toString(Short.toUnsignedInt(element.getShort()));
            case I16 -> Short.toString(element.getShort());
            case U8 -> Integer.toString(Byte.toUnsignedInt(element.get()));
            case I8 -> Byte.toString(element.get());
        };
    }

    /// JavaScript's constructor: `Float32Array`.
    public String arrayName() {
        return arrayName;
    }
}
