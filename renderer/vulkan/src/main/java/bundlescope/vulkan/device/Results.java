package bundlescope.vulkan.device;

import static org.lwjgl.vulkan.VK13.*;

/// Turns a `VkResult` into an exception.
public final class Results {
    private Results() {}

    /// Throws unless `result` is a success code.
    public static void check(int result, String call) {
        if (result < 0) {
            throw new VulkanException(call, result);
        }
    }

    static String name(int result) {
        return switch (result) {
            case VK_ERROR_OUT_OF_HOST_MEMORY -> "VK_ERROR_OUT_OF_HOST_MEMORY";
            case VK_ERROR_OUT_OF_DEVICE_MEMORY -> "VK_ERROR_OUT_OF_DEVICE_MEMORY";
            case VK_ERROR_INITIALIZATION_FAILED -> "VK_ERROR_INITIALIZATION_FAILED";
            case VK_ERROR_DEVICE_LOST -> "VK_ERROR_DEVICE_LOST";
            case VK_ERROR_LAYER_NOT_PRESENT -> "VK_ERROR_LAYER_NOT_PRESENT";
            case VK_ERROR_INCOMPATIBLE_DRIVER -> "VK_ERROR_INCOMPATIBLE_DRIVER";
            case VK_ERROR_TOO_MANY_OBJECTS -> "VK_ERROR_TOO_MANY_OBJECTS";
            case VK_ERROR_UNKNOWN -> "VK_ERROR_UNKNOWN";
            default -> "VkResult " + result;
        };
    }
}
