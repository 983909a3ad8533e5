package bundlescope.vulkan.device;

import static org.lwjgl.vulkan.KHRDynamicRendering.vkCmdBeginRenderingKHR;
import static org.lwjgl.vulkan.KHRDynamicRendering.vkCmdEndRenderingKHR;
import static org.lwjgl.vulkan.VK13.*;

import bundlescope.wgsl.spirv.SpirvOptions;
import java.nio.LongBuffer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/// A `VkDevice` with its queue, allocator and shared objects. Any number of WebGPU devices use it, each from
/// its own thread.
public final class Gpu {
    private final PhysicalDevice physical;
    private final PhysicalDevice.Abilities abilities;
    private final boolean isVulkan13;
    private final boolean portableShaders;
    private final VkDevice device;
    private final VkQueue queue;
    private final Census census = new Census();
    private final Allocator allocator;
    private final SharedObjects shared = new SharedObjects(this);
    private volatile @Nullable String lossReason;

    public Gpu(PhysicalDevice physical, boolean portableShaders) {
        this.portableShaders = portableShaders;
        this.physical = physical;
        abilities = physical.abilities();
        isVulkan13 = physical.isVulkan13();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            DeviceFeatures features = physical.features(stack);
            var queues = VkDeviceQueueCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .queueFamilyIndex(physical.queueFamily())
                    .pQueuePriorities(stack.floats(1));
            var info = VkDeviceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pNext(features.chain.address())
                    .pQueueCreateInfos(queues)
                    .ppEnabledExtensionNames(Instance.strings(stack, features.extensions));
            PointerBuffer handle = stack.mallocPointer(1);
            Results.check(vkCreateDevice(physical.handle(), info, null, handle), "vkCreateDevice");
            device = new VkDevice(
                    handle.get(0), physical.handle(), info, isVulkan13 ? VK_API_VERSION_1_3 : VK_API_VERSION_1_2);
            vkGetDeviceQueue(device, physical.queueFamily(), 0, handle);
            queue = new VkQueue(handle.get(0), device);
        }
        allocator = new Allocator(device, census);
    }

    /// Runs a `vkCreate` call, which writes one handle, and returns that handle.
    public static long create(String call, ToIntFunction<LongBuffer> creation) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            LongBuffer handle = stack.mallocLong(1);
            Results.check(creation.applyAsInt(handle), call);
            return handle.get(0);
        }
    }

    public void submit(VkSubmitInfo work, long fence) {
        synchronized (queue) {
            Results.check(vkQueueSubmit(queue, work, fence), "vkQueueSubmit");
        }
    }

    public void beginRendering(VkCommandBuffer commands, VkRenderingInfo info) {
        if (isVulkan13) {
            vkCmdBeginRendering(commands, info);
        } else {
            vkCmdBeginRenderingKHR(commands, info);
        }
    }

    public void endRendering(VkCommandBuffer commands) {
        if (isVulkan13) {
            vkCmdEndRendering(commands);
        } else {
            vkCmdEndRenderingKHR(commands);
        }
    }

    /// Marks the device as hung or lost. Nothing more is submitted to it.
    public void abandon(String reason) {
        lossReason = reason;
    }

    /// Why the device was abandoned, or null while it works.
    public @Nullable String lossReason() {
        return lossReason;
    }

    public PhysicalDevice physical() {
        return physical;
    }

    public PhysicalDevice.Abilities abilities() {
        return abilities;
    }

    /// How to write shaders for this device.
    public SpirvOptions shaderOptions(boolean drawsPoints) {
        return portableShaders
                ? new SpirvOptions(drawsPoints, false, false)
                : new SpirvOptions(drawsPoints, abilities.demoteToHelper(), abilities.robustAccess());
    }

    public VkDevice device() {
        return device;
    }

    public Allocator allocator() {
        return allocator;
    }

    public SharedObjects shared() {
        return shared;
    }

    public Census census() {
        return census;
    }

    /// Destroys the device, once all its users have freed what they made.
    public void close() {
        shared.close();
        allocator.close();
        vkDestroyDevice(device, null);
    }
}
