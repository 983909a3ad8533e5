package bundlescope.vulkan.record;

import static bundlescope.vulkan.device.Downcall.call;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import bundlescope.vulkan.pipeline.PipelineLayout;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.lwjgl.vulkan.VKCapabilitiesDevice;
import org.lwjgl.vulkan.VkCommandBuffer;

/// The calls that are made for each draw, straight to the driver's entry points. Arguments that go by pointer
/// pass through one small block of native memory.
final class DriverCalls {
    private static final int BLOCK_BYTES = 256;
    private static final int SECOND = Long.BYTES;

    private final VKCapabilitiesDevice functions;
    private final MemorySegment block = Arena.ofAuto().allocate(BLOCK_BYTES, Long.BYTES);
    private final long address = block.address();
    private long commands;

    DriverCalls(VKCapabilitiesDevice functions) {
        this.functions = functions;
    }

    void target(VkCommandBuffer commandBuffer) {
        commands = commandBuffer.address();
    }

    void bindPipeline(int bindPoint, long pipeline) {
        call(functions.vkCmdBindPipeline, commands, bindPoint, pipeline, 0, 0, 0, 0, 0);
    }

    void bindSet(int bindPoint, long layout, int index, long set, int[] offsets, int offsetCount) {
        block.set(JAVA_LONG, 0, set);
        for (int i = 0; i < offsetCount; i++) {
            block.set(JAVA_INT, SECOND + (long) i * Integer.BYTES, offsets[i]);
        }
        call(
                functions.vkCmdBindDescriptorSets,
                commands,
                bindPoint,
                layout,
                index,
                1,
                address,
                offsetCount,
                address + SECOND);
    }

    void pushConstants(int bindPoint, long layout, byte[] data, int from, int to) {
        MemorySegment.copy(data, from, block, JAVA_BYTE, 0, to - from);
        int stages = PipelineLayout.immediateStages(bindPoint);
        call(functions.vkCmdPushConstants, commands, layout, stages, from, to - from, address, 0, 0);
    }

    void bindVertexBuffer(int slot, long buffer, long offset) {
        block.set(JAVA_LONG, 0, buffer);
        block.set(JAVA_LONG, SECOND, offset);
        call(functions.vkCmdBindVertexBuffers, commands, slot, 1, address, address + SECOND, 0, 0, 0);
    }

    void bindIndexBuffer(long buffer, long offset, int type) {
        call(functions.vkCmdBindIndexBuffer, commands, buffer, offset, type, 0, 0, 0, 0);
    }

    void draw(int vertices, int instances, int firstVertex, int firstInstance) {
        call(functions.vkCmdDraw, commands, vertices, instances, firstVertex, firstInstance, 0, 0, 0);
    }

    void drawIndexed(int indices, int instances, int firstIndex, int baseVertex, int firstInstance) {
        call(functions.vkCmdDrawIndexed, commands, indices, instances, firstIndex, baseVertex, firstInstance, 0, 0);
    }

    void drawIndirect(long buffer, long offset, boolean indexed) {
        long function = indexed ? functions.vkCmdDrawIndexedIndirect : functions.vkCmdDrawIndirect;
        call(function, commands, buffer, offset, 1, 0, 0, 0, 0);
    }

    void dispatch(int x, int y, int z) {
        call(functions.vkCmdDispatch, commands, x, y, z, 0, 0, 0, 0);
    }

    void dispatchIndirect(long buffer, long offset) {
        call(functions.vkCmdDispatchIndirect, commands, buffer, offset, 0, 0, 0, 0, 0);
    }
}
