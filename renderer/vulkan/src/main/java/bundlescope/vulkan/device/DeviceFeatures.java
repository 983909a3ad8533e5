package bundlescope.vulkan.device;

import static org.lwjgl.vulkan.EXTDepthClipEnable.VK_EXT_DEPTH_CLIP_ENABLE_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTImageRobustness.VK_EXT_IMAGE_ROBUSTNESS_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTRobustness2.VK_EXT_ROBUSTNESS_2_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTShaderDemoteToHelperInvocation.VK_EXT_SHADER_DEMOTE_TO_HELPER_INVOCATION_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRDynamicRendering.VK_KHR_DYNAMIC_RENDERING_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRMaintenance4.VK_KHR_MAINTENANCE_4_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceFeatures2;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/// The chain of feature structures that this back end cares for, on a stack. It is filled with what the device
/// has, and the same chain then enables that.
final class DeviceFeatures {
    final VkPhysicalDeviceFeatures2 chain;
    final VkPhysicalDeviceFeatures core;
    final VkPhysicalDevice16BitStorageFeatures storage16;
    final VkPhysicalDeviceShaderFloat16Int8Features float16;
    final VkPhysicalDeviceDynamicRenderingFeatures rendering;
    final VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures demote;
    final VkPhysicalDeviceDepthClipEnableFeaturesEXT depthClip;
    final VkPhysicalDeviceRobustness2FeaturesEXT robustness;
    final List<String> extensions = new ArrayList<>();

    private final Set<String> offered;
    private final boolean isVulkan13;

    DeviceFeatures(MemoryStack stack, VkPhysicalDevice device, Set<String> offered, boolean isVulkan13) {
        this.offered = offered;
        this.isVulkan13 = isVulkan13;
        storage16 = VkPhysicalDevice16BitStorageFeatures.calloc(stack).sType$Default();
        float16 = VkPhysicalDeviceShaderFloat16Int8Features.calloc(stack).sType$Default();
        rendering = VkPhysicalDeviceDynamicRenderingFeatures.calloc(stack).sType$Default();
        demote = VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures.calloc(stack)
                .sType$Default();
        depthClip = VkPhysicalDeviceDepthClipEnableFeaturesEXT.calloc(stack).sType$Default();
        robustness = VkPhysicalDeviceRobustness2FeaturesEXT.calloc(stack).sType$Default();
        chain = VkPhysicalDeviceFeatures2.calloc(stack)
                .sType$Default()
                .pNext(storage16)
                .pNext(float16)
                .pNext(VkPhysicalDeviceUniformBufferStandardLayoutFeatures.calloc(stack)
                        .sType$Default());
        core = chain.features();
        if (usePromoted(VK_KHR_DYNAMIC_RENDERING_EXTENSION_NAME)) {
            chain.pNext(rendering);
        }
        if (usePromoted(VK_EXT_SHADER_DEMOTE_TO_HELPER_INVOCATION_EXTENSION_NAME)) {
            chain.pNext(demote);
        }
        if (usePromoted(VK_EXT_IMAGE_ROBUSTNESS_EXTENSION_NAME)) {
            chain.pNext(VkPhysicalDeviceImageRobustnessFeatures.calloc(stack).sType$Default());
        }
        if (usePromoted(VK_KHR_MAINTENANCE_4_EXTENSION_NAME)) {
            chain.pNext(VkPhysicalDeviceMaintenance4Features.calloc(stack).sType$Default());
        }
        if (use(VK_EXT_DEPTH_CLIP_ENABLE_EXTENSION_NAME)) {
            chain.pNext(depthClip);
        }
        if (use(VK_EXT_ROBUSTNESS_2_EXTENSION_NAME)) {
            chain.pNext(robustness);
        }
        if (use(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
            chain.pNext(
                    VkPhysicalDevicePortabilitySubsetFeaturesKHR.calloc(stack).sType$Default());
        }
        vkGetPhysicalDeviceFeatures2(device, chain);
        core.set(wanted(stack, core));
        robustness.nullDescriptor(false);
    }

    /// Drops the core features that are of no use here, as some cost speed just by being on.
    private static VkPhysicalDeviceFeatures wanted(MemoryStack stack, VkPhysicalDeviceFeatures has) {
        return VkPhysicalDeviceFeatures.calloc(stack)
                .robustBufferAccess(has.robustBufferAccess())
                .fullDrawIndexUint32(has.fullDrawIndexUint32())
                .imageCubeArray(has.imageCubeArray())
                .independentBlend(has.independentBlend())
                .sampleRateShading(has.sampleRateShading())
                .drawIndirectFirstInstance(has.drawIndirectFirstInstance())
                .fillModeNonSolid(has.fillModeNonSolid())
                .depthClamp(has.depthClamp())
                .depthBiasClamp(has.depthBiasClamp())
                .samplerAnisotropy(has.samplerAnisotropy())
                .textureCompressionBC(has.textureCompressionBC())
                .fragmentStoresAndAtomics(has.fragmentStoresAndAtomics())
                .shaderImageGatherExtended(has.shaderImageGatherExtended())
                .shaderStorageImageExtendedFormats(has.shaderStorageImageExtendedFormats())
                .shaderStorageImageReadWithoutFormat(has.shaderStorageImageReadWithoutFormat())
                .shaderStorageImageWriteWithoutFormat(has.shaderStorageImageWriteWithoutFormat());
    }

    /// The Vulkan features that WebGPU's core needs and the device lacks.
    List<String> missing() {
        record Need(String name, boolean met) {}
        return List.of(
                        new Need("dynamicRendering", rendering.dynamicRendering()),
                        new Need("robustBufferAccess", core.robustBufferAccess()),
                        new Need("imageCubeArray", core.imageCubeArray()),
                        new Need("independentBlend", core.independentBlend()),
                        new Need("sampleRateShading", core.sampleRateShading()),
                        new Need("depthBiasClamp", core.depthBiasClamp()),
                        new Need("fragmentStoresAndAtomics", core.fragmentStoresAndAtomics()))
                .stream()
                .filter(need -> !need.met())
                .map(Need::name)
                .toList();
    }

    private boolean usePromoted(String extension) {
        return isVulkan13 || use(extension);
    }

    private boolean use(String extension) {
        return offered.contains(extension) && extensions.add(extension);
    }
}
