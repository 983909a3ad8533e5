package bundlescope.vulkan.pipeline;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.binding.SetLayout;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.device.SharedObjects.Recipe;
import bundlescope.vulkan.device.SharedObjects.Shared;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/// What Vulkan knows of a pipeline layout.
///
/// Every layout has the same push constant range. Otherwise Vulkan would drop the bound groups and immediates
/// between two pipelines that differ in their immediate size, and WebGPU keeps them.
public record PipelineLayout(List<SetLayout> sets) implements Recipe {
    /// The most that every Vulkan device has.
    public static final int IMMEDIATE_BYTES = 128;

    public static final int IMMEDIATE_STAGES =
            VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT | VK_SHADER_STAGE_COMPUTE_BIT;

    /// The most bind groups that are offered.
    public static final int MAX_SETS = 8;

    @Override
    public List<SetLayout> parts() {
        return sets;
    }

    @Override
    public long create(Gpu gpu, List<Shared> parts) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(
                            stack.longs(parts.stream().mapToLong(Shared::handle).toArray()))
                    .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                            .stageFlags(IMMEDIATE_STAGES)
                            .size(IMMEDIATE_BYTES));
            return Gpu.create("vkCreatePipelineLayout", out -> vkCreatePipelineLayout(gpu.device(), info, null, out));
        }
    }

    @Override
    public void destroy(VkDevice device, long handle) {
        vkDestroyPipelineLayout(device, handle, null);
    }
}
