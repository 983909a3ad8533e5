package bundlescope.vulkan.device;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
import static org.lwjgl.vulkan.VK10.VK_FALSE;

import java.nio.LongBuffer;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/// Hears the errors and warnings of the Khronos validation layer, synchronisation checks included.
final class ValidationLayer {
    static final String NAME = "VK_LAYER_KHRONOS_validation";

    /// A remark on a shader output that nothing takes, which both WebGPU and Vulkan allow.
    private static final String UNUSED_OUTPUT = "OutputNotConsumed";

    private final VkInstance instance;
    private final VkDebugUtilsMessengerCallbackEXT callback;
    private final long messenger;

    ValidationLayer(VkInstance instance, Consumer<String> listener) {
        this.instance = instance;
        Downcall.expectCallbacks();
        callback = VkDebugUtilsMessengerCallbackEXT.create((_, _, address, _) -> {
            var message = VkDebugUtilsMessengerCallbackDataEXT.create(address);
            if (!String.valueOf(message.pMessageIdNameString()).contains(UNUSED_OUTPUT)) {
                listener.accept(message.pMessageString());
            }
            return VK_FALSE;
        });
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var info = VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                    .sType$Default()
                    .messageSeverity(VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT
                            | VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT)
                    .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT)
                    .pfnUserCallback(callback)
                    .pUserData(NULL);
            LongBuffer handle = stack.mallocLong(1);
            Results.check(
                    vkCreateDebugUtilsMessengerEXT(instance, info, null, handle), "vkCreateDebugUtilsMessengerEXT");
            messenger = handle.get(0);
        }
    }

    static VkValidationFeaturesEXT synchronisationChecks(MemoryStack stack) {
        return VkValidationFeaturesEXT.calloc(stack)
                .sType$Default()
                .pEnabledValidationFeatures(stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT));
    }

    void close() {
        vkDestroyDebugUtilsMessengerEXT(instance, messenger, null);
        callback.free();
    }
}
