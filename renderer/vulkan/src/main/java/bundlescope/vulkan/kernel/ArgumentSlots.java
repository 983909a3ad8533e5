package bundlescope.vulkan.kernel;

import bundlescope.vulkan.device.Freeable;
import bundlescope.vulkan.resource.BufferHandle;
import java.util.List;

/// Where the checked arguments of some indirect calls will stand: one slot for each call, in order.
///
/// @param spans what is copied from the scene's buffers before each check
public record ArgumentSlots(Scratch scratch, long bytes, int count, List<Span> spans) implements Freeable {
    static final int CHECK_WORDS = 3;
    static final int SLOT_WORDS = 5;

    /// A range of a buffer that holds the arguments of one or more calls, and its place among the copies.
    public record Span(BufferHandle buffer, long offset, long size, long place) {}

    /// Where the copied arguments begin in the scratch buffer, after the checks and the slots of so many calls.
    static long copiesOffset(int count) {
        return (long) count * (CHECK_WORDS + SLOT_WORDS) * Integer.BYTES;
    }

    /// The offset of a call's slot in the scratch buffer.
    public long offset(int call) {
        return ((long) count * CHECK_WORDS + (long) call * SLOT_WORDS) * Integer.BYTES;
    }

    @Override
    public void free() {
        scratch.free();
    }
}
