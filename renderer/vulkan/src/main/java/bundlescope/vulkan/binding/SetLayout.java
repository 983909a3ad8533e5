package bundlescope.vulkan.binding;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.device.SharedObjects.Recipe;
import bundlescope.vulkan.device.SharedObjects.Shared;
import bundlescope.webgpu.descriptor.*;
import bundlescope.webgpu.type.BufferBindingType;
import bundlescope.webgpu.type.ShaderStage;
import java.util.Comparator;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;

/// What Vulkan knows of a bind group layout.
///
/// @param slots in the order of their bindings
public record SetLayout(List<Slot> slots) implements Recipe {
    public static final SetLayout EMPTY = new SetLayout(List.of());

    /// One binding, with its `VkDescriptorType` and `VkShaderStageFlags`.
    public record Slot(int binding, int type, int stages) {}

    public static SetLayout of(List<BindGroupLayoutEntry> entries) {
        return new SetLayout(entries.stream()
                .map(entry -> new Slot((int) entry.binding(), type(entry.layout()), stages(entry.visibility())))
                .sorted(Comparator.comparingInt(Slot::binding))
                .toList());
    }

    private static int type(BindingLayout layout) {
        return switch (layout) {
            case BufferBindingLayout buffer
            when buffer.type() == BufferBindingType.UNIFORM ->
                buffer.hasDynamicOffset()
                        ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC
                        : VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
            case BufferBindingLayout buffer ->
                buffer.hasDynamicOffset()
                        ? VK_DESCRIPTOR_TYPE_STORAGE_BUFFER_DYNAMIC
                        : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
            case SamplerBindingLayout _ -> VK_DESCRIPTOR_TYPE_SAMPLER;
            case TextureBindingLayout _, ExternalTextureBindingLayout _ -> VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
            case StorageTextureBindingLayout _ -> VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
        };
    }

    private static int stages(long visibility) {
        return ((visibility & ShaderStage.VERTEX) == 0 ? 0 : VK_SHADER_STAGE_VERTEX_BIT)
                | ((visibility & ShaderStage.FRAGMENT) == 0 ? 0 : VK_SHADER_STAGE_FRAGMENT_BIT)
                | ((visibility & ShaderStage.COMPUTE) == 0 ? 0 : VK_SHADER_STAGE_COMPUTE_BIT);
    }

    @Override
    public long create(Gpu gpu, List<Shared> parts) {
        try (MemoryStack stack = MemoryStack.stackPush();
                var bindings = VkDescriptorSetLayoutBinding.calloc(slots.size())) {
            for (int i = 0; i < slots.size(); i++) {
                Slot slot = slots.get(i);
                bindings.get(i)
                        .binding(slot.binding())
                        .descriptorType(slot.type())
                        .descriptorCount(1)
                        .stageFlags(slot.stages());
            }
            var info = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pBindings(bindings);
            return Gpu.create(
                    "vkCreateDescriptorSetLayout", out -> vkCreateDescriptorSetLayout(gpu.device(), info, null, out));
        }
    }

    @Override
    public void destroy(VkDevice device, long handle) {
        vkDestroyDescriptorSetLayout(device, handle, null);
    }
}
