package bundlescope.vulkan.resource;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.device.SharedObjects;
import bundlescope.vulkan.device.SharedObjects.Shared;
import bundlescope.webgpu.descriptor.SamplerDescriptor;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/// A sampler. Equal ones share a `VkSampler`, as a driver may allow only a few thousand.
public record SamplerHandle(Shared shared) implements Owned {
    public static SamplerHandle create(Gpu gpu, SamplerDescriptor it) {
        var unlabelled = new SamplerDescriptor(
                "",
                it.addressModeU(),
                it.addressModeV(),
                it.addressModeW(),
                it.magFilter(),
                it.minFilter(),
                it.mipmapFilter(),
                it.lodMinClamp(),
                it.lodMaxClamp(),
                it.compare(),
                it.maxAnisotropy());
        return new SamplerHandle(gpu.shared().acquire(new Recipe(unlabelled)));
    }

    @Override
    public void free() {
        shared.free();
    }

    private record Recipe(SamplerDescriptor sampler) implements SharedObjects.Recipe {
        @Override
        public long create(Gpu gpu, List<Shared> parts) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                var info = VkSamplerCreateInfo.calloc(stack)
                        .sType$Default()
                        .magFilter(Enums.vk(sampler.magFilter()))
                        .minFilter(Enums.vk(sampler.minFilter()))
                        .mipmapMode(Enums.vk(sampler.mipmapFilter()))
                        .addressModeU(Enums.vk(sampler.addressModeU()))
                        .addressModeV(Enums.vk(sampler.addressModeV()))
                        .addressModeW(Enums.vk(sampler.addressModeW()))
                        .minLod(sampler.lodMinClamp())
                        .maxLod(sampler.lodMaxClamp())
                        .anisotropyEnable(
                                sampler.maxAnisotropy() > 1 && gpu.abilities().anisotropy())
                        .maxAnisotropy(Math.min(
                                (float) sampler.maxAnisotropy(),
                                gpu.physical().limits().maxSamplerAnisotropy()));
                if (sampler.compare() != null) {
                    info.compareEnable(true).compareOp(Enums.vk(sampler.compare()));
                }
                return Gpu.create("vkCreateSampler", out -> vkCreateSampler(gpu.device(), info, null, out));
            }
        }

        @Override
        public void destroy(VkDevice device, long handle) {
            vkDestroySampler(device, handle, null);
        }
    }
}
