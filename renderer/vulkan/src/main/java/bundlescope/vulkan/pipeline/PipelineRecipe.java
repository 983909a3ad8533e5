package bundlescope.vulkan.pipeline;

import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;

import bundlescope.vulkan.device.SharedObjects.Recipe;
import java.util.List;
import java.util.stream.Stream;
import org.lwjgl.vulkan.VkDevice;

/// A pipeline by content. Its parts are its layout, then its shaders.
public sealed interface PipelineRecipe extends Recipe permits ComputeRecipe, RenderRecipe {
    PipelineLayout layout();

    List<ShaderCode> shaders();

    @Override
    default List<Recipe> parts() {
        return Stream.<Recipe>concat(Stream.of(layout()), shaders().stream()).toList();
    }

    @Override
    default void destroy(VkDevice device, long handle) {
        vkDestroyPipeline(device, handle, null);
    }
}
