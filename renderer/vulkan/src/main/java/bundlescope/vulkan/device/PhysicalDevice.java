package bundlescope.vulkan.device;

import static org.lwjgl.vulkan.VK13.*;

import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/// What a device is and can do, read without opening it.
public final class PhysicalDevice {
    /// Abilities that not every device has.
    public record Abilities(
            boolean wireframe,
            boolean depthClamp,
            boolean depthClip,
            boolean demoteToHelper,
            boolean robustAccess,
            boolean anisotropy,
            boolean indirectFirstInstance,
            boolean blockCompression,
            boolean storageWithoutFormat,
            boolean float16) {}

    private final int index;
    private final VkPhysicalDevice handle;
    private final VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.create();
    private final Set<String> extensions;
    private int queueFamily = -1;
    private int timestampBits;

    PhysicalDevice(int index, VkPhysicalDevice handle) {
        this.index = index;
        this.handle = handle;
        vkGetPhysicalDeviceProperties(handle, properties);
        extensions = Instance.extensionNames(
                (count, list) -> vkEnumerateDeviceExtensionProperties(handle, (String) null, count, list));
        findQueueFamily();
    }

    private void findQueueFamily() {
        int wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer count = stack.mallocInt(1);
            vkGetPhysicalDeviceQueueFamilyProperties(handle, count, null);
            var families = VkQueueFamilyProperties.malloc(count.get(0), stack);
            vkGetPhysicalDeviceQueueFamilyProperties(handle, count, families);
            for (int i = 0; i < count.get(0) && queueFamily < 0; i++) {
                if ((families.get(i).queueFlags() & wanted) == wanted) {
                    queueFamily = i;
                    timestampBits = families.get(i).timestampValidBits();
                }
            }
        }
    }

    public DeviceInfo describe() {
        int version = properties.apiVersion();
        return new DeviceInfo(
                index,
                properties.deviceNameString(),
                kind(),
                version < VK_API_VERSION_1_2 ? "unknown driver" : driver(),
                VK_API_VERSION_MAJOR(version) + "." + VK_API_VERSION_MINOR(version) + "."
                        + VK_API_VERSION_PATCH(version),
                obstacle());
    }

    private DeviceInfo.Kind kind() {
        return switch (properties.deviceType()) {
            case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> DeviceInfo.Kind.DISCRETE_GPU;
            case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> DeviceInfo.Kind.INTEGRATED_GPU;
            case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU -> DeviceInfo.Kind.VIRTUAL_GPU;
            case VK_PHYSICAL_DEVICE_TYPE_CPU -> DeviceInfo.Kind.SOFTWARE;
            default -> DeviceInfo.Kind.OTHER;
        };
    }

    private String driver() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var driver = VkPhysicalDeviceDriverProperties.calloc(stack).sType$Default();
            vkGetPhysicalDeviceProperties2(
                    handle,
                    VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(driver));
            return (driver.driverNameString() + " " + driver.driverInfoString()).strip();
        }
    }

    private Optional<String> obstacle() {
        if (properties.apiVersion() < VK_API_VERSION_1_2) {
            return Optional.of("it needs a driver with Vulkan 1.2 or later");
        }
        if (queueFamily < 0) {
            return Optional.of("it has no queue for both graphics and compute");
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            List<String> missing = features(stack).missing();
            return missing.isEmpty() ? Optional.empty() : Optional.of("it lacks " + String.join(", ", missing));
        }
    }

    DeviceFeatures features(MemoryStack stack) {
        return new DeviceFeatures(stack, handle, extensions, isVulkan13());
    }

    public Abilities abilities() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            DeviceFeatures has = features(stack);
            return new Abilities(
                    has.core.fillModeNonSolid(),
                    has.core.depthClamp(),
                    has.depthClip.depthClipEnable(),
                    has.demote.shaderDemoteToHelperInvocation(),
                    has.robustness.robustBufferAccess2() && has.robustness.robustImageAccess2(),
                    has.core.samplerAnisotropy(),
                    has.core.drawIndirectFirstInstance(),
                    has.core.textureCompressionBC(),
                    has.core.shaderStorageImageWriteWithoutFormat(),
                    has.float16.shaderFloat16()
                            && has.storage16.storageBuffer16BitAccess()
                            && has.storage16.uniformAndStorageBuffer16BitAccess());
        }
    }

    /// Whether optimally tiled images of a format have all these `VkFormatFeatureFlags`.
    public boolean supports(int format, int features) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkFormatProperties found = VkFormatProperties.malloc(stack);
            vkGetPhysicalDeviceFormatProperties(handle, format, found);
            return (found.optimalTilingFeatures() & features) == features;
        }
    }

    /// The size of the largest heap on the device, in bytes.
    public long memorySize() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkPhysicalDeviceMemoryProperties memory = VkPhysicalDeviceMemoryProperties.malloc(stack);
            vkGetPhysicalDeviceMemoryProperties(handle, memory);
            return memory.memoryHeaps().stream()
                    .filter(heap -> (heap.flags() & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0)
                    .mapToLong(VkMemoryHeap::size)
                    .max()
                    .orElseThrow();
        }
    }

    public VkPhysicalDeviceLimits limits() {
        return properties.limits();
    }

    /// How many bits of a timestamp count; 0 if there are no timestamps.
    public int timestampBits() {
        return timestampBits;
    }

    public int queueFamily() {
        return queueFamily;
    }

    boolean isVulkan13() {
        return properties.apiVersion() >= VK_API_VERSION_1_3;
    }

    VkPhysicalDevice handle() {
        return handle;
    }
}
