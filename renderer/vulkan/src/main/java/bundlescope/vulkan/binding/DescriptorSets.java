package bundlescope.vulkan.binding;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Freeable;
import bundlescope.vulkan.device.Gpu;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/// Makes the descriptor sets of one WebGPU device.
public final class DescriptorSets implements Freeable {
    /// So many fit on the stack with ease.
    private static final int WRITES_PER_CALL = 64;

    private final Gpu gpu;
    private final Map<SetLayout, SetPool> pools = new HashMap<>();

    public DescriptorSets(Gpu gpu) {
        this.gpu = gpu;
    }

    public SetPool pool(SetLayout layout) {
        return pools.computeIfAbsent(layout, _ -> new SetPool(gpu, layout));
    }

    /// Makes a set from one descriptor for each slot of the pool's layout, in its order
    public DescriptorSet create(SetPool pool, List<Descriptor> descriptors) {
        long set = pool.take();
        for (int first = 0; first < descriptors.size(); first += WRITES_PER_CALL) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                var writes = VkWriteDescriptorSet.calloc(Math.min(WRITES_PER_CALL, descriptors.size() - first), stack);
                for (int i = 0; i < writes.capacity(); i++) {
                    SetLayout.Slot slot = pool.layout().slots().get(first + i);
                    describe(
                            stack,
                            descriptors.get(first + i),
                            writes.get(i)
                                    .sType$Default()
                                    .dstSet(set)
                                    .dstBinding(slot.binding())
                                    .descriptorType(slot.type())
                                    .descriptorCount(1));
                }
                vkUpdateDescriptorSets(gpu.device(), writes, null);
            }
        }
        return new DescriptorSet(pool, set);
    }

    private static void describe(MemoryStack stack, Descriptor descriptor, VkWriteDescriptorSet write) {
        switch (descriptor) {
            case Descriptor.BufferRange(long buffer, long offset, long size) ->
                write.pBufferInfo(VkDescriptorBufferInfo.malloc(1, stack)
                        .buffer(buffer)
                        .offset(offset)
                        .range(size));
            case Descriptor.Image(long view) ->
                write.pImageInfo(VkDescriptorImageInfo.malloc(1, stack)
                        .sampler(VK_NULL_HANDLE)
                        .imageView(view)
                        .imageLayout(VK_IMAGE_LAYOUT_GENERAL));
            case Descriptor.Sampler(long sampler) ->
                write.pImageInfo(VkDescriptorImageInfo.malloc(1, stack)
                        .sampler(sampler)
                        .imageView(VK_NULL_HANDLE)
                        .imageLayout(VK_IMAGE_LAYOUT_UNDEFINED));
        }
    }

    @Override
    public void free() {
        pools.values().forEach(SetPool::free);
    }
}
