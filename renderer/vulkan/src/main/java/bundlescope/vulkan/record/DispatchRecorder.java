package bundlescope.vulkan.record;

import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;

import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.kernel.ArgumentSlots;
import bundlescope.webgpu.command.Dispatch;
import bundlescope.webgpu.command.RenderCommand;
import org.lwjgl.vulkan.VkCommandBuffer;

/// Writes dispatches into a command buffer, binding only what changes from one to the next.
public final class DispatchRecorder {
    private final WorkLimits limits;
    private final DriverCalls driver;
    private final Bindings bindings;

    public DispatchRecorder(Gpu gpu, WorkLimits limits) {
        this.limits = limits;
        driver = new DriverCalls(gpu.device().getCapabilities());
        bindings = new Bindings(driver, VK_PIPELINE_BIND_POINT_COMPUTE);
    }

    /// Call it after a pass, and whenever something else has bound compute state.
    public void forget() {
        bindings.forget();
    }

    public void record(VkCommandBuffer commands, Dispatch dispatch, Dispatch.Direct size) {
        if (limits.admits(dispatch, size)) {
            bind(commands, dispatch);
            driver.dispatch(size.x(), size.y(), size.z());
        }
    }

    public void record(VkCommandBuffer commands, Dispatch dispatch, ArgumentSlots size) {
        bind(commands, dispatch);
        driver.dispatchIndirect(size.scratch().vk(), size.offset(0));
    }

    private void bind(VkCommandBuffer commands, Dispatch dispatch) {
        driver.target(commands);
        bindings.setPipeline(dispatch.pipeline());
        for (RenderCommand.SetBindGroup group : dispatch.groups()) {
            bindings.setGroup(group);
        }
        bindings.setImmediates(0, dispatch.immediates());
        bindings.flush();
    }
}
