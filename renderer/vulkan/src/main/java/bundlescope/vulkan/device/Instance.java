package bundlescope.vulkan.device;

import static java.util.stream.Collectors.toSet;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.*;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;

/// A `VkInstance` and the devices that it sees.
public final class Instance implements AutoCloseable {
    private static final String INSTALL_A_DRIVER = "Install your GPU's Vulkan driver, or the software driver"
            + " lavapipe (the package mesa-vulkan-drivers on Debian, Ubuntu and Fedora).";

    private final VkInstance handle;
    private final @Nullable ValidationLayer layer;

    private Instance(VkInstance handle, @Nullable Consumer<String> layerListener) {
        this.handle = handle;
        layer = layerListener == null ? null : new ValidationLayer(handle, layerListener);
    }

    /// Loads Vulkan.
    ///
    /// @param layerListener turns the Khronos validation layer on and gets its messages
    public static Instance open(@Nullable Consumer<String> layerListener) throws NoDeviceException {
        try {
            LavapipeSettings.apply();
            if (VK.getInstanceVersionSupported() < VK_API_VERSION_1_2) {
                throw new NoDeviceException("The Vulkan loader is older than version 1.2. Update it.");
            }
            return new Instance(create(layerListener != null), layerListener);
        } catch (LinkageError e) {
            throw new NoDeviceException("The Vulkan loader could not be loaded (" + e.getMessage() + "). Install it:"
                    + " libvulkan1 on Debian and Ubuntu, vulkan-loader on Fedora, the GPU's driver on Windows.");
        } catch (VulkanException e) {
            throw new NoDeviceException("No Vulkan driver was found (" + e.getMessage() + "). " + INSTALL_A_DRIVER);
        }
    }

    private static VkInstance create(boolean validated) throws NoDeviceException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var application = VkApplicationInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationName(stack.UTF8("Bundlescope"))
                    .apiVersion(VK_API_VERSION_1_3);
            var info = VkInstanceCreateInfo.calloc(stack).sType$Default().pApplicationInfo(application);
            List<String> extensions = new ArrayList<>();
            // The loader hides MoltenVK without this, and MoltenVK without a loader refuses it.
            if (extensionNames((count, list) -> vkEnumerateInstanceExtensionProperties((String) null, count, list))
                    .contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
                extensions.add(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
                info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
            }
            if (validated) {
                extensions.add(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
                extensions.add(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
                info.ppEnabledLayerNames(strings(stack, List.of(ValidationLayer.NAME)))
                        .pNext(ValidationLayer.synchronisationChecks(stack));
            }
            info.ppEnabledExtensionNames(strings(stack, extensions));
            PointerBuffer handle = stack.mallocPointer(1);
            int result = vkCreateInstance(info, null, handle);
            if (result == VK_ERROR_LAYER_NOT_PRESENT) {
                throw new NoDeviceException("The Khronos validation layer was asked for and is not installed"
                        + " (the package vulkan-validationlayers on Debian and Ubuntu).");
            }
            Results.check(result, "vkCreateInstance");
            return new VkInstance(handle.get(0), info);
        }
    }

    /// Every device, usable or not, in the loader's order.
    public List<DeviceInfo> describeDevices() throws NoDeviceException {
        return describe(devices());
    }

    /// The device that [DeviceChoice] picks.
    public PhysicalDevice choose(String wanted) throws NoDeviceException {
        List<PhysicalDevice> devices = devices();
        return devices.get(DeviceChoice.choose(describe(devices), wanted).index());
    }

    private static List<DeviceInfo> describe(List<PhysicalDevice> devices) {
        return devices.stream().map(PhysicalDevice::describe).toList();
    }

    private List<PhysicalDevice> devices() throws NoDeviceException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer count = stack.callocInt(1);
            if (vkEnumeratePhysicalDevices(handle, count, null) < 0 || count.get(0) == 0) {
                throw new NoDeviceException("Vulkan lists no device. " + INSTALL_A_DRIVER);
            }
            PointerBuffer handles = stack.mallocPointer(count.get(0));
            Results.check(vkEnumeratePhysicalDevices(handle, count, handles), "vkEnumeratePhysicalDevices");
            List<PhysicalDevice> devices = new ArrayList<>();
            for (int i = 0; i < count.get(0); i++) {
                devices.add(new PhysicalDevice(i, new VkPhysicalDevice(handles.get(i), handle)));
            }
            return devices;
        }
    }

    /// Lists extensions off the stack, which a driver's hundreds would overflow.
    static Set<String> extensionNames(
            BiFunction<IntBuffer, VkExtensionProperties.@Nullable Buffer, Integer> enumerate) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer count = stack.mallocInt(1);
            Results.check(enumerate.apply(count, null), "Listing extensions");
            try (VkExtensionProperties.Buffer list = VkExtensionProperties.calloc(count.get(0))) {
                Results.check(enumerate.apply(count, list), "Listing extensions");
                return list.stream()
                        .map(VkExtensionProperties::extensionNameString)
                        .collect(toSet());
            }
        }
    }

    static PointerBuffer strings(MemoryStack stack, List<String> strings) {
        PointerBuffer pointers = stack.mallocPointer(strings.size());
        strings.forEach(string -> pointers.put(stack.UTF8(string)));
        return pointers.flip();
    }

    @Override
    public void close() {
        if (layer != null) {
            layer.close();
        }
        vkDestroyInstance(handle, null);
    }
}
