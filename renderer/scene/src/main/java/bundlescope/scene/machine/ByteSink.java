package bundlescope.scene.machine;

import bundlescope.scene.SceneLimit;
import bundlescope.scene.catalogue.ElementType;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.json.Pointer;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/// Collects the bytes of a step's data, as JavaScript's typed arrays store them. It is reused from step to step.
public final class ByteSink {
    private static final int FIRST_CAPACITY = 256;

    private ByteBuffer bytes = allocate(FIRST_CAPACITY);
    private MemorySegment latest = MemorySegment.NULL;

    public void clear() {
        bytes.clear();
    }

    public void add(ElementType type, double value) {
        reserve(type.bytes());
        switch (type) {
            case F32 -> bytes.putFloat((float) value);
            case U32, I32 -> bytes.putInt(Expression.toInt32(value));
            case U16, I16 -> bytes.putShort((short) Expression.toInt32(value));
            case U8, I8 -> bytes.put((byte) Expression.toInt32(value));
        }
    }

    public void add(MemorySegment part) {
        reserve(part.byteSize());
        bytes.put(part.asByteBuffer());
    }

    /// What has been added since it was cleared; valid until it is cleared again.
    public MemorySegment content() {
        if (latest.byteSize() != bytes.position()) {
            latest = MemorySegment.ofBuffer(bytes.slice(0, bytes.position()));
        }
        return latest;
    }

    private void reserve(long more) {
        if (more > bytes.remaining()) {
            grow(bytes.position() + more);
        }
    }

    private void grow(long needed) {
        long limit = SceneLimit.DATA_SIZE.value();
        if (needed > limit) {
            throw SceneLimit.DATA_SIZE.passedAt(Pointer.ROOT);
        }
        bytes = allocate((int) Math.clamp(2L * bytes.capacity(), needed, limit)).put(bytes.flip());
        latest = MemorySegment.NULL;
    }

    private static ByteBuffer allocate(int capacity) {
        return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }
}
