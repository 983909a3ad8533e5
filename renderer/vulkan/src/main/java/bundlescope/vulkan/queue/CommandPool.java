package bundlescope.vulkan.queue;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Census;
import bundlescope.vulkan.device.Freeable;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.device.Results;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;

/// A `VkCommandPool`.
public final class CommandPool implements Freeable {
    private final Gpu gpu;
    private final long handle;
    private int secondaries;

    public CommandPool(Gpu gpu) {
        this.gpu = gpu;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkCommandPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .queueFamilyIndex(gpu.physical().queueFamily());
            handle = Gpu.create("vkCreateCommandPool", out -> vkCreateCommandPool(gpu.device(), info, null, out));
        }
        gpu.census().add(Census.Kind.COMMAND_POOL, 1);
    }

    VkCommandBuffer newPrimary() {
        return allocate(VK_COMMAND_BUFFER_LEVEL_PRIMARY);
    }

    public VkCommandBuffer newSecondary() {
        VkCommandBuffer secondary = allocate(VK_COMMAND_BUFFER_LEVEL_SECONDARY);
        countSecondaries(1);
        return secondary;
    }

    public void freeSecondary(VkCommandBuffer secondary) {
        vkFreeCommandBuffers(gpu.device(), handle, secondary);
        countSecondaries(-1);
    }

    private VkCommandBuffer allocate(int level) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(handle)
                    .level(level)
                    .commandBufferCount(1);
            PointerBuffer out = stack.mallocPointer(1);
            Results.check(vkAllocateCommandBuffers(gpu.device(), info, out), "vkAllocateCommandBuffers");
            return new VkCommandBuffer(out.get(0), gpu.device());
        }
    }

    private void countSecondaries(int change) {
        secondaries += change;
        gpu.census().add(Census.Kind.SECONDARY_COMMAND_BUFFER, change);
    }

    void reset() {
        Results.check(vkResetCommandPool(gpu.device(), handle, 0), "vkResetCommandPool");
    }

    @Override
    public void free() {
        vkDestroyCommandPool(gpu.device(), handle, null);
        countSecondaries(-secondaries);
        gpu.census().add(Census.Kind.COMMAND_POOL, -1);
    }
}
