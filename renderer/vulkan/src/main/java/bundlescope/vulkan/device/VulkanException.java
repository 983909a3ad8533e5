package bundlescope.vulkan.device;

import static org.lwjgl.vulkan.VK10.*;

/// A Vulkan call failed. It never leaves this module: the back end rethrows it in WebGPU's terms.
public final class VulkanException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String call;
    private final int result;

    VulkanException(String call, int result) {
        this.call = call;
        this.result = result;
    }

    @Override
    public String getMessage() {
        return call + " failed with " + Results.name(result);
    }

    public boolean isOutOfMemory() {
        return result == VK_ERROR_OUT_OF_HOST_MEMORY
                || result == VK_ERROR_OUT_OF_DEVICE_MEMORY
                || result == VK_ERROR_TOO_MANY_OBJECTS;
    }

    public boolean isDeviceLost() {
        return result == VK_ERROR_DEVICE_LOST;
    }
}
