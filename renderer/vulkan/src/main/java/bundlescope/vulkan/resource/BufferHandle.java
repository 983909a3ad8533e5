package bundlescope.vulkan.resource;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Allocator;
import bundlescope.vulkan.device.Allocator.Allocation;
import bundlescope.vulkan.device.Allocator.Placement;
import bundlescope.vulkan.queue.Tracked;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.BufferUsage;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/// A buffer. WebGPU's mapping is done with writes and reads, whether or not the CPU can reach its memory.
public final class BufferHandle extends Tracked implements Owned {
    /// Many GPUs have only 256 MiB that the CPU can reach, so larger buffers stay out of it.
    private static final long MOST_MAPPED_BYTES = 32 << 20;

    private final Allocation allocation;
    private final @Nullable MemorySegment memory;
    private final long vk;
    private final long size;
    private final Unzeroed unzeroed;
    private boolean isZeroed;

    /// Its place among the buffers with queued writes, or -1. It belongs to `BufferWrites`, which would otherwise
    /// need a map look-up for each write.
    public int queuedWrites = -1;

    public BufferHandle(Allocator allocator, GpuBuffer buffer, Unzeroed unzeroed) {
        this.unzeroed = unzeroed;
        size = allocatedSize(buffer);
        boolean mapsWell =
                size <= MOST_MAPPED_BYTES && (buffer.isMapped() || (buffer.usage() & BufferUsage.COPY_DST) != 0);
        allocation =
                allocator.buffer(size, usage(buffer.usage()), mapsWell ? Placement.DEVICE_MAPPED : Placement.DEVICE);
        memory = allocation.address() == 0
                ? null
                : MemorySegment.ofAddress(allocation.address()).reinterpret(size);
        vk = allocation.handle();
        unzeroed.buffers().add(this);
    }

    public static BufferHandle of(GpuBuffer buffer) {
        return (BufferHandle) buffer.handle();
    }

    /// Whole words, and never none. WebGPU may bind vertices or indices at a buffer's very end, while Vulkan
    /// needs the offset to lie inside.
    public static long allocatedSize(GpuBuffer buffer) {
        boolean isPadded = buffer.size() == 0 || (buffer.usage() & (BufferUsage.VERTEX | BufferUsage.INDEX)) != 0;
        return (Math.ceilDiv(buffer.size(), Integer.BYTES) + (isPadded ? 1 : 0)) * Integer.BYTES;
    }

    /// Indirect arguments are copied before they are used, so they need no usage of their own.
    private static int usage(long usage) {
        return ((usage & BufferUsage.INDEX) == 0 ? 0 : VK_BUFFER_USAGE_INDEX_BUFFER_BIT)
                | ((usage & BufferUsage.VERTEX) == 0 ? 0 : VK_BUFFER_USAGE_VERTEX_BUFFER_BIT)
                | ((usage & BufferUsage.UNIFORM) == 0 ? 0 : VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT)
                | ((usage & BufferUsage.STORAGE) == 0 ? 0 : VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
    }

    public long vk() {
        return vk;
    }

    @Override
    public long driverId() {
        return vk;
    }

    /// Its bytes, if the CPU can write them. Reading them may be very slow.
    public @Nullable MemorySegment memory() {
        return memory;
    }

    public long bytes() {
        return size;
    }

    public boolean isZeroed() {
        return isZeroed;
    }

    public void markZeroed() {
        isZeroed = true;
        unzeroed.buffers().remove(this);
    }

    @Override
    public void retire() {
        unzeroed.buffers().remove(this);
    }

    @Override
    public void free() {
        allocation.free();
    }
}
