package bundlescope.vulkan.pipeline;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.device.SharedObjects.Recipe;
import bundlescope.vulkan.device.SharedObjects.Shared;
import bundlescope.wgsl.Program;
import bundlescope.wgsl.spirv.Spirv;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;

/// The SPIR-V of one stage, equal by content: the recipe of a shader module.
public record ShaderCode(int[] words) implements Recipe {
    public static ShaderCode of(Gpu gpu, Program program, boolean drawsPoints) {
        return new ShaderCode(Spirv.write(program, gpu.shaderOptions(drawsPoints)));
    }

    static void describeStage(MemoryStack stack, int stage, Shared module, VkPipelineShaderStageCreateInfo into) {
        into.sType$Default().stage(stage).module(module.handle()).pName(stack.UTF8(Spirv.ENTRY_POINT));
    }

    @Override
    public long create(Gpu gpu, List<Shared> parts) {
        ByteBuffer code = MemoryUtil.memAlloc(words.length * Integer.BYTES);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            code.asIntBuffer().put(words);
            var info = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
            return Gpu.create("vkCreateShaderModule", out -> vkCreateShaderModule(gpu.device(), info, null, out));
        } finally {
            MemoryUtil.memFree(code);
        }
    }

    @Override
    public void destroy(VkDevice device, long handle) {
        vkDestroyShaderModule(device, handle, null);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ShaderCode code && Arrays.equals(words, code.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }
}
