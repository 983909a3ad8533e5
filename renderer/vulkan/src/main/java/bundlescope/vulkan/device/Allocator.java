package bundlescope.vulkan.device;

import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK12.*;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkInstance;

/// Makes buffers and images with their memory, through the Vulkan Memory Allocator.
public final class Allocator {
    private static final long BLOCK_BYTES = 64 << 20;

    /// Where a buffer lives.
    public enum Placement {
        DEVICE(0),
        /// On the device, and mapped if that has memory which the CPU can reach.
        DEVICE_MAPPED(VMA_ALLOCATION_CREATE_MAPPED_BIT),
        UPLOAD(VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT),
        READBACK(VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT);

        private final int flags;

        Placement(int flags) {
            this.flags = flags;
        }
    }

    /// A buffer or an image, and its memory.
    public final class Allocation implements Freeable {
        private final Census.Kind kind;
        private final long handle;
        private final long memory;
        private final long bytes;
        private final long address;

        private Allocation(Census.Kind kind, long handle, long memory, VmaAllocationInfo info) {
            this.kind = kind;
            this.handle = handle;
            this.memory = memory;
            bytes = info.size();
            address = info.pMappedData() != 0 && isCoherent(memory) ? info.pMappedData() : 0;
            census.add(kind, 1);
            census.add(Census.Kind.MEMORY_BYTES, bytes);
        }

        /// The `VkBuffer` or `VkImage`.
        public long handle() {
            return handle;
        }

        /// Where the CPU sees it in coherent memory, as it always does an upload or readback buffer; else 0.
        public long address() {
            return address;
        }

        @Override
        public void free() {
            if (kind == Census.Kind.BUFFER) {
                vmaDestroyBuffer(vma, handle, memory);
            } else {
                vmaDestroyImage(vma, handle, memory);
            }
            census.add(kind, -1);
            census.add(Census.Kind.MEMORY_BYTES, -bytes);
        }
    }

    private final long vma;
    private final Census census;

    Allocator(VkDevice device, Census census) {
        this.census = census;
        VkInstance instance = device.getPhysicalDevice().getInstance();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VmaAllocatorCreateInfo.calloc(stack)
                    .instance(instance)
                    .physicalDevice(device.getPhysicalDevice())
                    .device(device)
                    .vulkanApiVersion(VK_API_VERSION_1_2)
                    .preferredLargeHeapBlockSize(BLOCK_BYTES)
                    .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance, device));
            PointerBuffer handle = stack.mallocPointer(1);
            Results.check(vmaCreateAllocator(info, handle), "vmaCreateAllocator");
            vma = handle.get(0);
        }
    }

    /// Makes a buffer that can be copied from and to, besides `usage`.
    public Allocation buffer(long size, int usage, Placement placement) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkBufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .size(size)
                    .usage(usage | VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT);
            LongBuffer handle = stack.mallocLong(1);
            PointerBuffer memory = stack.mallocPointer(1);
            VmaAllocationInfo found = VmaAllocationInfo.malloc(stack);
            Results.check(
                    vmaCreateBuffer(vma, info, request(stack, placement), handle, memory, found), "vmaCreateBuffer");
            return new Allocation(Census.Kind.BUFFER, handle.get(0), memory.get(0), found);
        }
    }

    public Allocation image(VkImageCreateInfo info) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer handle = stack.mallocLong(1);
            PointerBuffer memory = stack.mallocPointer(1);
            VmaAllocationInfo found = VmaAllocationInfo.malloc(stack);
            Results.check(
                    vmaCreateImage(vma, info, request(stack, Placement.DEVICE), handle, memory, found),
                    "vmaCreateImage");
            return new Allocation(Census.Kind.IMAGE, handle.get(0), memory.get(0), found);
        }
    }

    private static VmaAllocationCreateInfo request(MemoryStack stack, Placement placement) {
        var request = VmaAllocationCreateInfo.calloc(stack).flags(placement.flags);
        return switch (placement) {
            case DEVICE -> request.usage(VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE);
            case DEVICE_MAPPED ->
                request.requiredFlags(VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT)
                        .preferredFlags(VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
            case UPLOAD, READBACK ->
                request.usage(VMA_MEMORY_USAGE_AUTO_PREFER_HOST).requiredFlags(VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
        };
    }

    private boolean isCoherent(long memory) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer properties = stack.mallocInt(1);
            vmaGetAllocationMemoryProperties(vma, memory, properties);
            return (properties.get(0) & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT) != 0;
        }
    }

    void close() {
        vmaDestroyAllocator(vma);
    }
}
