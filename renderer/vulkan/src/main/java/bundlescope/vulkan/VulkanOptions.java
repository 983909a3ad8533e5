package bundlescope.vulkan;

import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// How to open a [VulkanAdapter].
///
/// @param device an index or a part of a name, or empty for the best device
/// @param timeLimit how long one wait for the GPU may take before the device is abandoned
/// @param memoryBudget the most bytes of GPU objects for one WebGPU device; less on a GPU with less
/// @param portableShaders writes shaders as for a device that neither demotes invocations nor checks bounds
/// @param layerListener turns on the Khronos validation layer, and gets its messages on any thread
public record VulkanOptions(
        String device,
        Duration timeLimit,
        long memoryBudget,
        boolean portableShaders,
        @Nullable Consumer<String> layerListener) {
    public static final Duration DEFAULT_TIME_LIMIT = Duration.ofSeconds(20);
    public static final long DEFAULT_MEMORY_BUDGET = 4L << 30;

    /// The defaults. If the environment has `BUNDLESCOPE_VULKAN_VALIDATION=1`, the layer prints to standard error.
    public static VulkanOptions defaults() {
        boolean isValidated = Objects.equals(System.getenv("BUNDLESCOPE_VULKAN_VALIDATION"), "1");
        return new VulkanOptions(
                "",
                DEFAULT_TIME_LIMIT,
                DEFAULT_MEMORY_BUDGET,
                false,
                isValidated ? message -> System.err.println("Vulkan validation: " + message) : null);
    }

    public VulkanOptions withDevice(String indexOrName) {
        return new VulkanOptions(indexOrName, timeLimit, memoryBudget, portableShaders, layerListener);
    }

    public VulkanOptions withTimeLimit(Duration limit) {
        return new VulkanOptions(device, limit, memoryBudget, portableShaders, layerListener);
    }

    public VulkanOptions withMemoryBudget(long bytes) {
        return new VulkanOptions(device, timeLimit, bytes, portableShaders, layerListener);
    }

    public VulkanOptions withPortableShaders() {
        return new VulkanOptions(device, timeLimit, memoryBudget, true, layerListener);
    }

    public VulkanOptions withValidation(Consumer<String> listener) {
        return new VulkanOptions(device, timeLimit, memoryBudget, portableShaders, listener);
    }
}
