package bundlescope.vulkan.binding;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Census;
import bundlescope.vulkan.device.Freeable;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.device.Results;
import bundlescope.vulkan.device.SharedObjects.Shared;
import bundlescope.webgpu.backend.Handle;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;

/// The descriptor sets of one layout. They are allocated in growing lots and never returned to Vulkan one by one:
/// a set that is given back is rewritten for the next bind group.
public final class SetPool implements Handle, Freeable {
    private static final int FIRST_LOT = 4;
    private static final int LARGEST_LOT = 512;

    private final Gpu gpu;
    private final SetLayout layout;
    private final List<Long> pools = new ArrayList<>();
    private final Deque<Long> spare = new ArrayDeque<>();
    private @Nullable Shared vkLayout;
    private int nextLot = FIRST_LOT;

    SetPool(Gpu gpu, SetLayout layout) {
        this.gpu = gpu;
        this.layout = layout;
    }

    public SetLayout layout() {
        return layout;
    }

    /// A set with undefined contents. The layout must not be empty.
    long take() {
        if (spare.isEmpty()) {
            allocateLot(nextLot);
            nextLot = Math.min(LARGEST_LOT, nextLot * 2);
        }
        gpu.census().add(Census.Kind.DESCRIPTOR_SET, 1);
        return spare.pop();
    }

    void giveBack(long set) {
        gpu.census().add(Census.Kind.DESCRIPTOR_SET, -1);
        spare.push(set);
    }

    private void allocateLot(int count) {
        if (vkLayout == null) {
            vkLayout = gpu.shared().acquire(layout);
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer layouts = stack.mallocLong(count);
            for (int i = 0; i < count; i++) {
                layouts.put(i, vkLayout.handle());
            }
            var info = VkDescriptorSetAllocateInfo.calloc(stack)
                    .sType$Default()
                    .descriptorPool(createPool(stack, count))
                    .pSetLayouts(layouts);
            LongBuffer sets = stack.mallocLong(count);
            Results.check(vkAllocateDescriptorSets(gpu.device(), info, sets), "vkAllocateDescriptorSets");
            for (int i = 0; i < count; i++) {
                spare.add(sets.get(i));
            }
        }
    }

    private long createPool(MemoryStack stack, int sets) {
        Map<Integer, Long> counts = layout.slots().stream().collect(groupingBy(SetLayout.Slot::type, counting()));
        var sizes = VkDescriptorPoolSize.malloc(counts.size(), stack);
        counts.forEach((type, count) -> sizes.get().set(type, count.intValue() * sets));
        var info = VkDescriptorPoolCreateInfo.calloc(stack)
                .sType$Default()
                .maxSets(sets)
                .pPoolSizes(sizes.flip());
        long pool = Gpu.create("vkCreateDescriptorPool", out -> vkCreateDescriptorPool(gpu.device(), info, null, out));
        pools.add(pool);
        gpu.census().add(Census.Kind.DESCRIPTOR_POOL, 1);
        return pool;
    }

    @Override
    public void free() {
        pools.forEach(pool -> vkDestroyDescriptorPool(gpu.device(), pool, null));
        gpu.census().add(Census.Kind.DESCRIPTOR_POOL, -pools.size());
        if (vkLayout != null) {
            vkLayout.free();
        }
    }
}
