package bundlescope.webgpu.encoder;

import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.AnyDraw;
import bundlescope.webgpu.command.RenderCommand.Draw;
import bundlescope.webgpu.command.RenderCommand.DrawIndexed;
import bundlescope.webgpu.command.RenderCommand.DrawIndirect;
import bundlescope.webgpu.command.RenderCommand.ExecuteBundles;
import bundlescope.webgpu.command.RenderCommand.InsertDebugMarker;
import bundlescope.webgpu.command.RenderCommand.PassOnly;
import bundlescope.webgpu.command.RenderCommand.PopDebugGroup;
import bundlescope.webgpu.command.RenderCommand.PushDebugGroup;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetImmediates;
import bundlescope.webgpu.command.RenderCommand.SetIndexBuffer;
import bundlescope.webgpu.command.RenderCommand.SetPipeline;
import bundlescope.webgpu.command.RenderCommand.SetVertexBuffer;
import bundlescope.webgpu.descriptor.PrimitiveState;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.pipeline.GpuRenderPipeline.VertexSlot;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// The state that a draw needs, and whether a draw is legal. A pass, a bundle and the debugger all use this one
/// tracker: a bundle starts with an empty one, and `executeBundles` empties the pass's.
public final class RenderState extends BindingState {
    private static final int MOST_VERTEX_BUFFERS = 16;

    private final @Nullable SetVertexBuffer[] vertexBuffers = new SetVertexBuffer[MOST_VERTEX_BUFFERS];
    private @Nullable SetPipeline pipeline;
    private @Nullable SetIndexBuffer indexBuffer;

    public @Nullable SetPipeline pipeline() {
        return pipeline;
    }

    /// The last `setVertexBuffer` at a slot, whose buffer may be null.
    public @Nullable SetVertexBuffer vertexBuffer(int slot) {
        return vertexBuffers[slot];
    }

    public @Nullable SetIndexBuffer indexBuffer() {
        return indexBuffer;
    }

    /// Follows a command that has been checked.
    public void apply(RenderCommand command) {
        switch (command) {
            case SetPipeline set -> set(set);
            case SetBindGroup set -> set(set);
            case SetImmediates set -> set(set);
            case SetVertexBuffer set -> set(set);
            case SetIndexBuffer set -> set(set);
            case ExecuteBundles _ -> clear();
            case AnyDraw _, PassOnly _, PushDebugGroup _, PopDebugGroup _, InsertDebugMarker _ -> {}
        }
    }

    @Override
    public void clear() {
        super.clear();
        Arrays.fill(vertexBuffers, null);
        pipeline = null;
        indexBuffer = null;
    }

    void set(SetPipeline command) {
        pipeline = command;
        setPipeline(command.pipeline());
    }

    void set(SetVertexBuffer command) {
        vertexBuffers[command.slot()] = command;
    }

    void set(SetIndexBuffer command) {
        indexBuffer = command;
    }

    void check(Draw draw) {
        checkVertices(sum(draw.firstVertex(), draw.vertexCount()), sum(draw.firstInstance(), draw.instanceCount()));
    }

    void check(DrawIndexed draw) {
        checkIndices(
                checkVertices(0, sum(draw.firstInstance(), draw.instanceCount())),
                sum(draw.firstIndex(), draw.indexCount()));
    }

    void check(DrawIndirect draw) {
        GpuRenderPipeline current = checkVertices(0, 0);
        if (draw.indexed()) {
            checkIndices(current, 0);
        }
    }

    private static long sum(int first, int count) {
        return Integer.toUnsignedLong(first) + Integer.toUnsignedLong(count);
    }

    private GpuRenderPipeline checkVertices(long vertices, long instances) {
        var current = (GpuRenderPipeline) checkBindings();
        for (VertexSlot slot : current.vertexSlots()) {
            SetVertexBuffer set = vertexBuffers[slot.slot()];
            if (set == null || set.buffer() == null) {
                throw DrawRule.VERTEX_BUFFER_NOT_SET.broken(current, slot.slot());
            }
            long elements = slot.perInstance() ? instances : vertices;
            long needed = (elements - 1) * slot.stride() + slot.lastStride();
            if (needed > set.size() && elements != 0) {
                throw DrawRule.VERTEX_RANGE.broken(needed, slot.slot(), set.size());
            }
        }
        return current;
    }

    private void checkIndices(GpuRenderPipeline current, long indices) {
        SetIndexBuffer set = indexBuffer;
        if (set == null) {
            throw DrawRule.INDEX_BUFFER_NOT_SET.broken();
        }
        PrimitiveState primitive = current.descriptor().primitive();
        if (primitive.topology().isStrip() && primitive.stripIndexFormat() != set.format()) {
            throw DrawRule.STRIP_INDEX_FORMAT.broken(set.format(), current, primitive.stripIndexFormat());
        }
        if (indices * set.format().bytes() > set.size()) {
            throw DrawRule.INDEX_RANGE.broken(indices, set.size() / set.format().bytes());
        }
    }
}
