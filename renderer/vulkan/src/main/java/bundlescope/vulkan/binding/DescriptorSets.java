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
        for (int i = 0; i < descriptors.size(); i++) {
            write(set, pool.layout().slots().get(i), descriptors.get(i));
        }
        return new DescriptorSet(pool, set);
    }

    private void write(long set, SetLayout.Slot slot, Descriptor descriptor) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var write = VkWriteDescriptorSet.calloc(1, stack)
                    .sType$Default()
                    .dstSet(set)
                    .dstBinding(slot.binding())
                    .descriptorType(slot.type())
                    .descriptorCount(1);
            switch (descriptor) {
                case Descriptor.BufferRange(long buffer, long offset, long size) ->
                    write.pBufferInfo(VkDescriptorBufferInfo.malloc(1, stack)
                            .buffer(buffer)
                            .offset(offset)
                            .range(size));
                case Descriptor.Image(long view) ->
                    write.pImageInfo(VkDescriptorImageInfo.calloc(1, stack)
                            .imageView(view)
                            .imageLayout(VK_IMAGE_LAYOUT_GENERAL));
                case Descriptor.Sampler(long sampler) ->
                    write.pImageInfo(VkDescriptorImageInfo.calloc(1, stack).sampler(sampler));
            }
            vkUpdateDescriptorSets(gpu.device(), write, null);
        }
    }

    @Override
    public void free() {
        pools.values().forEach(SetPool::free);
    }
}
