package bundlescope.vulkan.pipeline;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.device.SharedObjects.Shared;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;

/// A compute pipeline by content.
public record ComputeRecipe(PipelineLayout layout, ShaderCode shader) implements PipelineRecipe {
    @Override
    public List<ShaderCode> shaders() {
        return List.of(shader);
    }

    @Override
    public long create(Gpu gpu, List<Shared> parts) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkComputePipelineCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .layout(parts.getFirst().handle());
            ShaderCode.describeStage(stack, VK_SHADER_STAGE_COMPUTE_BIT, parts.get(1), info.stage());
            return Gpu.create(
                    "vkCreateComputePipelines",
                    out -> vkCreateComputePipelines(gpu.device(), VK_NULL_HANDLE, info, null, out));
        }
    }
}
