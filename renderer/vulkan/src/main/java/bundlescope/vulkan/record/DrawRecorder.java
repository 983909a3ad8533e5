package bundlescope.vulkan.record;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.kernel.ArgumentSlots;
import bundlescope.vulkan.resource.Enums;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.BeginOcclusionQuery;
import bundlescope.webgpu.command.RenderCommand.Draw;
import bundlescope.webgpu.command.RenderCommand.DrawIndexed;
import bundlescope.webgpu.command.RenderCommand.DrawIndirect;
import bundlescope.webgpu.command.RenderCommand.EndOcclusionQuery;
import bundlescope.webgpu.command.RenderCommand.InsertDebugMarker;
import bundlescope.webgpu.command.RenderCommand.PassOnly;
import bundlescope.webgpu.command.RenderCommand.PopDebugGroup;
import bundlescope.webgpu.command.RenderCommand.PushDebugGroup;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetImmediates;
import bundlescope.webgpu.command.RenderCommand.SetIndexBuffer;
import bundlescope.webgpu.command.RenderCommand.SetPipeline;
import bundlescope.webgpu.command.RenderCommand.SetVertexBuffer;
import bundlescope.webgpu.resource.GpuBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/// Writes the commands of passes and bundles into a command buffer, leaving out what changes nothing.
///
/// This is the hot loop of a frame: it allocates nothing and checks one limit. `executeBundles` clears a pass's
/// bindings, but valid commands never rely on a cleared one, so what is bound is simply kept, and ten thousand
/// bundles with one pipeline bind it once.
public final class DrawRecorder {
    /// The most vertex buffers that are offered.
    public static final int MAX_VERTEX_BUFFERS = 16;

    /// The most dynamic offsets of one bind group that are offered.
    public static final int MAX_DYNAMIC_BUFFERS = 32;

    private final WorkLimits limits;
    private final DriverCalls driver;
    private final Bindings bindings;
    private final long[] vertexBuffers = new long[MAX_VERTEX_BUFFERS];
    private final long[] vertexOffsets = new long[MAX_VERTEX_BUFFERS];
    private long indexBuffer;
    private long indexOffset;
    private int indexType;
    private @Nullable VkCommandBuffer target;
    private @Nullable InheritedState state;
    private @Nullable ArgumentSlots slots;
    private int nextSlot;
    private long queryPool;
    private int openQuery;

    public DrawRecorder(Gpu gpu, WorkLimits limits) {
        this.limits = limits;
        driver = new DriverCalls(gpu.device().getCapabilities());
        bindings = new Bindings(driver, VK_PIPELINE_BIND_POINT_GRAPHICS);
    }

    /// Names what the coming commands refer to, which may be spread over several command buffers.
    ///
    /// @param argumentSlots the slots of their indirect draws, in order
    /// @param occlusionQueries the `VkQueryPool` of their occlusion queries
    public void use(@Nullable ArgumentSlots argumentSlots, long occlusionQueries) {
        slots = argumentSlots;
        nextSlot = 0;
        queryPool = occlusionQueries;
    }

    public void begin(VkCommandBuffer commands) {
        target = commands;
        driver.target(commands);
    }

    /// Ends the work on a command buffer, and forgets what was bound.
    public void end() {
        bindings.forget();
        Arrays.fill(vertexBuffers, VK_NULL_HANDLE);
        indexBuffer = VK_NULL_HANDLE;
        state = null;
    }

    public void inherit(InheritedState next) {
        if (next != state) {
            DynamicState.change(requireNonNull(target), state, next);
            state = next;
        }
    }

    public void record(RenderCommand[] commands) {
        record(commands, 0, commands.length);
    }

    /// Records the commands from `from` up to `to`, among which is no `executeBundles`.
    public void record(RenderCommand[] commands, int from, int to) {
        for (int i = from; i < to; i++) {
            record(commands[i]);
        }
    }

    private void record(RenderCommand command) {
        switch (command) {
            case SetBindGroup it -> bindings.setGroup(it);
            case Draw it -> draw(it);
            case DrawIndexed it -> draw(it);
            case SetVertexBuffer it -> setVertexBuffer(it);
            case SetIndexBuffer it -> setIndexBuffer(it);
            case SetPipeline it -> bindings.setPipeline(it.pipeline());
            case SetImmediates it -> bindings.setImmediates(it.offset(), it.data());
            case DrawIndirect it -> {
                bindings.flush();
                ArgumentSlots arguments = requireNonNull(slots);
                driver.drawIndirect(arguments.scratch().vk(), arguments.offset(nextSlot++), it.indexed());
            }
            case PushDebugGroup _, PopDebugGroup _, InsertDebugMarker _ -> {}
            case BeginOcclusionQuery it -> {
                openQuery = it.queryIndex();
                vkCmdBeginQuery(requireNonNull(target), queryPool, openQuery, 0);
            }
            case EndOcclusionQuery _ -> vkCmdEndQuery(requireNonNull(target), queryPool, openQuery);
            case PassOnly it -> inherit(requireNonNull(state).after(it));
        }
    }

    private void draw(Draw it) {
        if (limits.admitsDraw(it.origin(), it.vertexCount(), it.instanceCount())) {
            bindings.flush();
            driver.draw(it.vertexCount(), it.instanceCount(), it.firstVertex(), it.firstInstance());
        }
    }

    private void draw(DrawIndexed it) {
        if (limits.admitsDraw(it.origin(), it.indexCount(), it.instanceCount())) {
            bindings.flush();
            driver.drawIndexed(
                    it.indexCount(), it.instanceCount(), it.firstIndex(), it.baseVertex(), it.firstInstance());
        }
    }

    private void setVertexBuffer(SetVertexBuffer command) {
        GpuBuffer buffer = command.buffer();
        if (buffer == null) {
            return;
        }
        int slot = command.slot();
        long vk = buffer.driverId();
        if (vertexBuffers[slot] != vk || vertexOffsets[slot] != command.offset()) {
            vertexBuffers[slot] = vk;
            vertexOffsets[slot] = command.offset();
            driver.bindVertexBuffer(slot, vk, command.offset());
        }
    }

    private void setIndexBuffer(SetIndexBuffer command) {
        long vk = command.buffer().driverId();
        int type = Enums.vk(command.format());
        if (indexBuffer != vk || indexOffset != command.offset() || indexType != type) {
            indexBuffer = vk;
            indexOffset = command.offset();
            indexType = type;
            driver.bindIndexBuffer(vk, indexOffset, type);
        }
    }
}
