package bundlescope.vulkan.record;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.lwjgl.system.JNI.*;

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
        callPJV(commands, bindPoint, pipeline, functions.vkCmdBindPipeline);
    }

    void bindSet(int bindPoint, long layout, int index, long set, int[] offsets) {
        block.set(JAVA_LONG, 0, set);
        for (int i = 0; i < offsets.length; i++) {
            block.set(JAVA_INT, SECOND + (long) i * Integer.BYTES, offsets[i]);
        }
        callPJPPV(
                commands,
                bindPoint,
                layout,
                index,
                1,
                address,
                offsets.length,
                address + SECOND,
                functions.vkCmdBindDescriptorSets);
    }

    void pushConstants(int bindPoint, long layout, byte[] data, int from, int to) {
        MemorySegment.copy(data, from, block, JAVA_BYTE, 0, to - from);
        callPJPV(
                commands,
                layout,
                PipelineLayout.immediateStages(bindPoint),
                from,
                to - from,
                address,
                functions.vkCmdPushConstants);
    }

    void bindVertexBuffer(int slot, long buffer, long offset) {
        block.set(JAVA_LONG, 0, buffer);
        block.set(JAVA_LONG, SECOND, offset);
        callPPPV(commands, slot, 1, address, address + SECOND, functions.vkCmdBindVertexBuffers);
    }

    void bindIndexBuffer(long buffer, long offset, int type) {
        callPJJV(commands, buffer, offset, type, functions.vkCmdBindIndexBuffer);
    }

    void draw(int vertices, int instances, int firstVertex, int firstInstance) {
        callPV(commands, vertices, instances, firstVertex, firstInstance, functions.vkCmdDraw);
    }

    void drawIndexed(int indices, int instances, int firstIndex, int baseVertex, int firstInstance) {
        callPV(commands, indices, instances, firstIndex, baseVertex, firstInstance, functions.vkCmdDrawIndexed);
    }

    void drawIndirect(long buffer, long offset, boolean indexed) {
        callPJJV(
                commands,
                buffer,
                offset,
                1,
                0,
                indexed ? functions.vkCmdDrawIndexedIndirect : functions.vkCmdDrawIndirect);
    }

    void dispatch(int x, int y, int z) {
        callPV(commands, x, y, z, functions.vkCmdDispatch);
    }

    void dispatchIndirect(long buffer, long offset) {
        callPJJV(commands, buffer, offset, functions.vkCmdDispatchIndirect);
    }
}
