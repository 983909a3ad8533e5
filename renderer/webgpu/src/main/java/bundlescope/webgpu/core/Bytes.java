package bundlescope.webgpu.core;

import bundlescope.webgpu.diagnostic.ErrorType;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.resource.BufferRule;
import java.lang.foreign.MemorySegment;

/// Checks of byte offsets and sizes that many calls share.
public final class Bytes {
    /// Stands for a size that the caller left out.
    public static final long UNSET = -1;

    private Bytes() {}

    /// @param alignment a power of 2
    public static void checkAligned(String what, long value, long alignment) {
        if ((value & (alignment - 1)) != 0) {
            throw BufferRule.BUFFER_ALIGNMENT.broken(what, value, alignment);
        }
    }

    /// The part of a typed array that `writeBuffer` or `setImmediates` takes. The offset and the size count elements.
    public static MemorySegment slice(
            DeviceContext context, MemorySegment data, int elementBytes, long offset, long size) {
        long length = data.byteSize() / elementBytes;
        long count = size == UNSET ? length - offset : size;
        try {
            if (count < 0 || offset < 0 || offset + count > length) {
                throw BufferRule.DATA_RANGE.broken(Math.max(count, 0), offset, length);
            }
            checkAligned("The size of the data in bytes", count * elementBytes, 4);
        } catch (Violation violation) {
            throw context.exception(ErrorType.OPERATION_ERROR, violation);
        }
        return count == length ? data : data.asSlice(offset * elementBytes, count * elementBytes);
    }
}
