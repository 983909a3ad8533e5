package bundlescope.webgpu.encoder;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.Draw;
import bundlescope.webgpu.command.RenderCommand.DrawIndexed;
import bundlescope.webgpu.command.RenderCommand.DrawIndirect;
import bundlescope.webgpu.command.RenderCommand.InsertDebugMarker;
import bundlescope.webgpu.command.RenderCommand.PassOnly;
import bundlescope.webgpu.command.RenderCommand.PopDebugGroup;
import bundlescope.webgpu.command.RenderCommand.PushDebugGroup;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetImmediates;
import bundlescope.webgpu.command.RenderCommand.SetIndexBuffer;
import bundlescope.webgpu.command.RenderCommand.SetPipeline;
import bundlescope.webgpu.command.RenderCommand.SetVertexBuffer;
import bundlescope.webgpu.core.Bytes;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.resource.BufferRule;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.IndexFormat;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.TargetLayout;
import bundlescope.webgpu.usage.UsageScope;
import org.jspecify.annotations.Nullable;

/// The calls that a render pass and a bundle both have.
///
/// Each call makes its command and hands it to an `add`, which checks and records it. Direct mode feeds a bundle's
/// commands to the same `add`s. These are the hot path, so each call has a `try` of its own and no lambda.
public abstract class RenderEncoder extends BindingEncoder {
    final RenderState state = new RenderState();
    final UsageScope usage = new UsageScope();
    final CommandRecorder commands = new CommandRecorder();

    /// Set once the descriptor has passed its checks, without which no command gets this far.
    @Nullable
    TargetLayout layout;

    boolean depthReadOnly;
    boolean stencilReadOnly;

    RenderEncoder(DeviceContext context, String kind, String label) {
        super(context, kind, label);
    }

    public final void setPipeline(GpuRenderPipeline pipeline) {
        if (accepts()) {
            try {
                add(new SetPipeline(context.origin(), pipeline));
            } catch (Violation violation) {
                fail(violation);
            }
        }
    }

    public final void setVertexBuffer(long slot, @Nullable GpuBuffer buffer, long offset, long size) {
        if (accepts()) {
            try {
                add(new SetVertexBuffer(
                        context.origin(),
                        (int) slot,
                        buffer,
                        offset,
                        buffer == null ? Math.max(0, size) : buffer.sizeFrom(offset, size)));
            } catch (Violation violation) {
                fail(violation);
            }
        }
    }

    public final void setIndexBuffer(GpuBuffer buffer, IndexFormat indexFormat, long offset, long size) {
        if (accepts()) {
            try {
                add(new SetIndexBuffer(context.origin(), buffer, indexFormat, offset, buffer.sizeFrom(offset, size)));
            } catch (Violation violation) {
                fail(violation);
            }
        }
    }

    public final void draw(long vertexCount, long instanceCount, long firstVertex, long firstInstance) {
        if (accepts()) {
            try {
                add(new Draw(context.origin(), (int) vertexCount, (int) instanceCount, (int) firstVertex, (int)
                        firstInstance));
            } catch (Violation violation) {
                fail(violation);
            }
        }
    }

    public final void drawIndexed(
            long indexCount, long instanceCount, long firstIndex, long baseVertex, long firstInstance) {
        if (accepts()) {
            try {
                add(new DrawIndexed(
                        context.origin(),
                        (int) indexCount,
                        (int) instanceCount,
                        (int) firstIndex,
                        (int) baseVertex,
                        (int) firstInstance));
            } catch (Violation violation) {
                fail(violation);
            }
        }
    }

    public final void drawIndirect(GpuBuffer indirectBuffer, long indirectOffset) {
        drawIndirect(new DrawIndirect(context.origin(), indirectBuffer, indirectOffset, false));
    }

    public final void drawIndexedIndirect(GpuBuffer indirectBuffer, long indirectOffset) {
        drawIndirect(new DrawIndirect(context.origin(), indirectBuffer, indirectOffset, true));
    }

    private void drawIndirect(DrawIndirect command) {
        if (accepts()) {
            try {
                add(command);
            } catch (Violation violation) {
                fail(violation);
            }
        }
    }

    /// Checks and records a bundle's command as if it were called here.
    final void addAgain(RenderCommand command) {
        switch (command) {
            case SetBindGroup set -> add(set);
            case Draw draw -> add(draw);
            case DrawIndexed draw -> add(draw);
            case SetVertexBuffer set -> add(set);
            case SetIndexBuffer set -> add(set);
            case SetPipeline set -> add(set);
            case SetImmediates set -> add(set);
            case DrawIndirect draw -> add(draw);
            case PushDebugGroup _, PopDebugGroup _, InsertDebugMarker _ -> commands.add(command);
            case PassOnly _ -> throw new IllegalArgumentException("no bundle holds " + command);
        }
    }

    @Override
    final void record(SetBindGroup command) {
        if (command.group() != null) {
            usage.add(command.group().uses(), context.origin());
        }
        state.set(command);
        commands.add(command);
    }

    @Override
    final void record(SetImmediates command) {
        state.set(command);
        commands.add(command);
    }

    @Override
    final void recordDebug(RenderCommand command) {
        commands.add(command);
    }

    private void add(SetPipeline command) {
        GpuRenderPipeline pipeline = command.pipeline();
        pipeline.checkUsableWith(context);
        if (pipeline.targets() != layout) {
            throw otherTargets(pipeline);
        }
        if (depthReadOnly && pipeline.writesDepth()) {
            throw DrawRule.PIPELINE_WRITES_READ_ONLY.broken(pipeline, "depth", this);
        }
        if (stencilReadOnly && pipeline.writesStencil()) {
            throw DrawRule.PIPELINE_WRITES_READ_ONLY.broken(pipeline, "stencil", this);
        }
        state.set(command);
        commands.add(command);
    }

    private Violation otherTargets(GpuRenderPipeline pipeline) {
        TargetLayout found = pipeline.targets();
        TargetLayout needed = requireNonNull(layout);
        if (!found.colorFormats().equals(needed.colorFormats())) {
            return DrawRule.PIPELINE_TARGETS.broken(
                    pipeline, "colour formats", found.colorFormats(), this, needed.colorFormats());
        }
        return found.depthStencilFormat() != needed.depthStencilFormat()
                ? DrawRule.PIPELINE_TARGETS.broken(
                        pipeline, "depth-stencil format", found.depthStencilFormat(), this, needed.depthStencilFormat())
                : DrawRule.PIPELINE_TARGETS.broken(
                        pipeline, "sample count", found.sampleCount(), this, needed.sampleCount());
    }

    private void add(SetVertexBuffer command) {
        context.checkIndex("The slot", Integer.toUnsignedLong(command.slot()), Limit.MAX_VERTEX_BUFFERS);
        Bytes.checkAligned("The offset", command.offset(), 4);
        GpuBuffer buffer = command.buffer();
        if (buffer != null) {
            buffer.checkUse(context, BufferUsage.VERTEX, command.offset(), command.size());
            usage.add(buffer.asVertices(), context.origin());
        } else if (command.offset() + command.size() > 0) {
            throw BufferRule.BUFFER_RANGE.broken(command.size(), command.offset(), "a null buffer", 0);
        }
        state.set(command);
        commands.add(command);
    }

    private void add(SetIndexBuffer command) {
        command.buffer().checkUse(context, BufferUsage.INDEX, command.offset(), command.size());
        Bytes.checkAligned("The offset", command.offset(), command.format().bytes());
        usage.add(command.buffer().asIndices(), context.origin());
        state.set(command);
        commands.add(command);
    }

    private void add(Draw command) {
        state.check(command);
        commands.add(command);
        commands.draws++;
    }

    private void add(DrawIndexed command) {
        state.check(command);
        commands.add(command);
        commands.draws++;
    }

    private void add(DrawIndirect command) {
        command.buffer().checkUse(context, BufferUsage.INDIRECT, command.offset(), command.argumentBytes());
        Bytes.checkAligned("The indirectOffset", command.offset(), 4);
        state.check(command);
        usage.add(command.buffer().asArguments(), context.origin());
        commands.add(command);
        commands.draws++;
        commands.indirectDraws++;
    }
}
