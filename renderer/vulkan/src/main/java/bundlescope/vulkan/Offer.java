package bundlescope.vulkan;

import static bundlescope.webgpu.type.FeatureName.*;
import static bundlescope.webgpu.type.Limit.*;
import static java.lang.Integer.toUnsignedLong;
import static java.util.Map.entry;
import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.PhysicalDevice;
import bundlescope.vulkan.pipeline.PipelineLayout;
import bundlescope.vulkan.record.DrawRecorder;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.Limits;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/// The WebGPU features and limits that a Vulkan device can give.
final class Offer {
    /// Every size then fits in the 32 bits that shaders and indirect checks count in.
    private static final long LARGEST_BUFFER = 1L << 30;

    /// Where a driver allows millions of bindings, this still keeps a layout small.
    private static final long MOST_BINDINGS = 64;

    private Offer() {}

    static Set<FeatureName> features(PhysicalDevice device) {
        PhysicalDevice.Abilities can = device.abilities();
        Map<FeatureName, Boolean> table = Map.of(
                CORE_FEATURES_AND_LIMITS, true,
                TIMESTAMP_QUERY, device.timestampBits() > 0,
                INDIRECT_FIRST_INSTANCE, can.indirectFirstInstance(),
                DEPTH_CLIP_CONTROL, can.depthClamp(),
                DEPTH32FLOAT_STENCIL8,
                        device.supports(VK_FORMAT_D32_SFLOAT_S8_UINT, VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT),
                FLOAT32_FILTERABLE,
                        IntStream.of(VK_FORMAT_R32_SFLOAT, VK_FORMAT_R32G32_SFLOAT, VK_FORMAT_R32G32B32A32_SFLOAT)
                                .allMatch(format ->
                                        device.supports(format, VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT)),
                RG11B10UFLOAT_RENDERABLE,
                        device.supports(
                                VK_FORMAT_B10G11R11_UFLOAT_PACK32, VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT),
                BGRA8UNORM_STORAGE,
                        can.storageWithoutFormat()
                                && device.supports(VK_FORMAT_B8G8R8A8_UNORM, VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT),
                TEXTURE_COMPRESSION_BC, can.blockCompression(),
                SHADER_F16, can.float16());
        Set<FeatureName> features = EnumSet.copyOf(table.keySet());
        features.removeIf(feature -> !table.getOrDefault(feature, false));
        return Collections.unmodifiableSet(features);
    }

    /// The defaults, bettered where the device allows.
    static Limits limits(PhysicalDevice device) {
        Limits limits = Limits.DEFAULT;
        for (Map.Entry<Limit, Long> found : table(device.limits()).entrySet()) {
            if (found.getKey().isBetter(found.getValue(), found.getKey().defaultValue())) {
                limits = limits.with(found.getKey(), found.getValue());
            }
        }
        return limits;
    }

    private static Map<Limit, Long> table(VkPhysicalDeviceLimits it) {
        long storageBuffers = least(MOST_BINDINGS, it.maxPerStageDescriptorStorageBuffers());
        long storageTextures = least(MOST_BINDINGS, it.maxPerStageDescriptorStorageImages());
        return Map.ofEntries(
                entry(MAX_TEXTURE_DIMENSION_1D, toUnsignedLong(it.maxImageDimension1D())),
                entry(
                        MAX_TEXTURE_DIMENSION_2D,
                        least(
                                it.maxImageDimension2D(),
                                it.maxImageDimensionCube(),
                                it.maxFramebufferWidth(),
                                it.maxFramebufferHeight(),
                                it.maxViewportDimensions(0),
                                it.maxViewportDimensions(1))),
                entry(MAX_TEXTURE_DIMENSION_3D, toUnsignedLong(it.maxImageDimension3D())),
                entry(MAX_TEXTURE_ARRAY_LAYERS, toUnsignedLong(it.maxImageArrayLayers())),
                entry(MAX_BIND_GROUPS, least(PipelineLayout.MAX_SETS, it.maxBoundDescriptorSets())),
                entry(
                        MAX_DYNAMIC_UNIFORM_BUFFERS_PER_PIPELINE_LAYOUT,
                        least(DrawRecorder.MAX_DYNAMIC_BUFFERS / 2, it.maxDescriptorSetUniformBuffersDynamic())),
                entry(
                        MAX_DYNAMIC_STORAGE_BUFFERS_PER_PIPELINE_LAYOUT,
                        least(DrawRecorder.MAX_DYNAMIC_BUFFERS / 2, it.maxDescriptorSetStorageBuffersDynamic())),
                entry(
                        MAX_SAMPLED_TEXTURES_PER_SHADER_STAGE,
                        least(MOST_BINDINGS, it.maxPerStageDescriptorSampledImages())),
                entry(MAX_SAMPLERS_PER_SHADER_STAGE, least(MOST_BINDINGS, it.maxPerStageDescriptorSamplers())),
                entry(
                        MAX_UNIFORM_BUFFERS_PER_SHADER_STAGE,
                        least(MOST_BINDINGS, it.maxPerStageDescriptorUniformBuffers())),
                entry(MAX_STORAGE_BUFFERS_PER_SHADER_STAGE, storageBuffers),
                entry(MAX_STORAGE_BUFFERS_IN_VERTEX_STAGE, storageBuffers),
                entry(MAX_STORAGE_BUFFERS_IN_FRAGMENT_STAGE, storageBuffers),
                entry(MAX_STORAGE_TEXTURES_PER_SHADER_STAGE, storageTextures),
                entry(MAX_STORAGE_TEXTURES_IN_VERTEX_STAGE, storageTextures),
                entry(MAX_STORAGE_TEXTURES_IN_FRAGMENT_STAGE, storageTextures),
                entry(MAX_STORAGE_BUFFER_BINDING_SIZE, least(LARGEST_BUFFER, it.maxStorageBufferRange())),
                entry(MIN_UNIFORM_BUFFER_OFFSET_ALIGNMENT, Math.max(32, it.minUniformBufferOffsetAlignment())),
                entry(MIN_STORAGE_BUFFER_OFFSET_ALIGNMENT, Math.max(32, it.minStorageBufferOffsetAlignment())),
                entry(MAX_VERTEX_BUFFERS, least(DrawRecorder.MAX_VERTEX_BUFFERS, it.maxVertexInputBindings())),
                entry(MAX_BUFFER_SIZE, LARGEST_BUFFER),
                entry(MAX_VERTEX_ATTRIBUTES, least(30, it.maxVertexInputAttributes())),
                // Built-in values take up to four of the stages' vectors.
                entry(
                        MAX_INTER_STAGE_SHADER_VARIABLES,
                        least(128, it.maxVertexOutputComponents(), it.maxFragmentInputComponents()) / 4 - 4),
                entry(MAX_COLOR_ATTACHMENT_BYTES_PER_SAMPLE, 128L),
                entry(MAX_COMPUTE_WORKGROUP_STORAGE_SIZE, toUnsignedLong(it.maxComputeSharedMemorySize())),
                entry(MAX_COMPUTE_INVOCATIONS_PER_WORKGROUP, toUnsignedLong(it.maxComputeWorkGroupInvocations())),
                entry(MAX_COMPUTE_WORKGROUP_SIZE_X, toUnsignedLong(it.maxComputeWorkGroupSize(0))),
                entry(MAX_COMPUTE_WORKGROUP_SIZE_Y, toUnsignedLong(it.maxComputeWorkGroupSize(1))),
                entry(MAX_COMPUTE_WORKGROUP_SIZE_Z, toUnsignedLong(it.maxComputeWorkGroupSize(2))));
    }

    private static long least(long bound, int... unsigned) {
        return IntStream.of(unsigned).mapToLong(Integer::toUnsignedLong).reduce(bound, Math::min);
    }
}
