package bundlescope.app;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.management.ManagementFactory;

/// The bytes that this process holds: on the heap after a collection, and from glibc's `malloc`, as the driver does.
record HeldMemory(long heap, long nativeBytes) {
    /// The serial collector leaves some garbage in place, but for every fourth time.
    private static final int COLLECTIONS = 4;

    private static final int MALLINFO_FIELDS = 10;
    private static final int MAPPED_FIELD = 4;
    private static final int IN_USE_FIELD = 7;

    static HeldMemory now() {
        long heap = Long.MAX_VALUE;
        for (int i = 0; i < COLLECTIONS; i++) {
            System.gc();
            heap = Math.min(
                    heap,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        Linker linker = Linker.nativeLinker();
        var result = MemoryLayout.structLayout(MemoryLayout.sequenceLayout(MALLINFO_FIELDS, JAVA_LONG));
        try (Arena arena = Arena.ofConfined()) {
            var info = (MemorySegment) linker.downcallHandle(
                            linker.defaultLookup().findOrThrow("mallinfo2"), FunctionDescriptor.of(result))
                    .invokeExact((SegmentAllocator) arena);
            return new HeldMemory(
                    heap, info.getAtIndex(JAVA_LONG, MAPPED_FIELD) + info.getAtIndex(JAVA_LONG, IN_USE_FIELD));
        } catch (Throwable failure) {
            throw new AssertionError(failure);
        }
    }

    long total() {
        return heap + nativeBytes;
    }
}
