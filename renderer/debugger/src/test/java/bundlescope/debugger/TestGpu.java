package bundlescope.debugger;

import bundlescope.vulkan.VulkanAdapter;
import bundlescope.vulkan.VulkanOptions;
import bundlescope.vulkan.device.NoDeviceException;
import bundlescope.webgpu.backend.Adapter;

/// The one Vulkan adapter that this module's tests share. It closes itself when the process ends.
public final class TestGpu {
    private static Adapter adapter;

    private TestGpu() {}

    public static synchronized Adapter adapter() {
        try {
            if (adapter == null) {
                adapter = VulkanAdapter.open(VulkanOptions.defaults());
            }
            return adapter;
        } catch (NoDeviceException e) {
            throw new AssertionError("These tests need a Vulkan driver, such as lavapipe.", e);
        }
    }
}
