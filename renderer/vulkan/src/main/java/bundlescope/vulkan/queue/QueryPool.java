package bundlescope.vulkan.queue;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Census;
import bundlescope.vulkan.device.Freeable;
import bundlescope.vulkan.device.Gpu;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/// A `VkQueryPool`.
public record QueryPool(Gpu gpu, long handle) implements Freeable {
    public static QueryPool create(Gpu gpu, int type, int count) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkQueryPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .queryType(type)
                    .queryCount(count);
            long handle = Gpu.create("vkCreateQueryPool", out -> vkCreateQueryPool(gpu.device(), info, null, out));
            gpu.census().add(Census.Kind.QUERY_POOL, 1);
            return new QueryPool(gpu, handle);
        }
    }

    @Override
    public void free() {
        vkDestroyQueryPool(gpu.device(), handle, null);
        gpu.census().add(Census.Kind.QUERY_POOL, -1);
    }
}
