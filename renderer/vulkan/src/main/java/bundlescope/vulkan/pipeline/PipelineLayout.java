package bundlescope.vulkan.pipeline;

import static org.lwjgl.vulkan.VK10.*;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;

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
/// All layouts of a bind point have the same push constant range. Otherwise Vulkan would drop the bound groups
/// and immediates between two pipelines that differ in their immediate size, and WebGPU keeps them.
public record PipelineLayout(int bindPoint, List<SetLayout> sets) implements Recipe {
    /// The most that every Vulkan device has.
    public static final int IMMEDIATE_BYTES = 128;

    /// The most bind groups that are offered.
    public static final int MAX_SETS = 8;

    /// Only the bind point's own stages: lavapipe 22 crashes if constants are pushed to a stage that has no pipeline
    /// yet, and a query then begins.
    public static int immediateStages(int bindPoint) {
        return bindPoint == VK_PIPELINE_BIND_POINT_COMPUTE
                ? VK_SHADER_STAGE_COMPUTE_BIT
                : VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;
    }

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
                            .stageFlags(immediateStages(bindPoint))
                            .size(IMMEDIATE_BYTES));
            return Gpu.create("vkCreatePipelineLayout", out -> vkCreatePipelineLayout(gpu.device(), info, null, out));
        }
    }

    @Override
    public void destroy(VkDevice device, long handle) {
        vkDestroyPipelineLayout(device, handle, null);
    }
}
