package bundlescope.webgpu.encoder;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.Dispatch;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetImmediates;
import bundlescope.webgpu.core.Bytes;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.ComputePassDescriptor;
import bundlescope.webgpu.descriptor.PassTimestampWrites;
import bundlescope.webgpu.pipeline.GpuComputePipeline;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.usage.ResourceUses;
import bundlescope.webgpu.usage.UsageScope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Records a compute pass. Each dispatch is a usage scope of its own.
public final class GpuComputePassEncoder extends BindingEncoder {
    private final GpuCommandEncoder parent;
    private final @Nullable PassTimestampWrites timestampWrites;
    private final BindingState state = new BindingState();
    private final List<Dispatch> dispatches = new ArrayList<>();

    GpuComputePassEncoder(DeviceContext context, GpuCommandEncoder parent, ComputePassDescriptor descriptor) {
        super(context, "compute pass", descriptor.label());
        this.parent = parent;
        timestampWrites = descriptor.timestampWrites();
        parent.beginPass(this, timestampWrites, () -> {});
    }

    public void setPipeline(GpuComputePipeline pipeline) {
        encode(() -> {
            pipeline.checkUsableWith(context);
            state.setPipeline(pipeline);
        });
    }

    public void dispatchWorkgroups(long workgroupCountX, long workgroupCountY, long workgroupCountZ) {
        encode(() -> {
            var pipeline = (GpuComputePipeline) state.checkBindings();
            pipeline.checkDispatch(workgroupCountX, workgroupCountY, workgroupCountZ);
            dispatch(
                    pipeline,
                    new Dispatch.Direct((int) workgroupCountX, (int) workgroupCountY, (int) workgroupCountZ),
                    ResourceUses.NONE);
        });
    }

    public void dispatchWorkgroupsIndirect(GpuBuffer indirectBuffer, long indirectOffset) {
        encode(() -> {
            var pipeline = (GpuComputePipeline) state.checkBindings();
            indirectBuffer.checkUse(context, BufferUsage.INDIRECT, indirectOffset, 3 * Integer.BYTES);
            Bytes.checkAligned("The indirectOffset", indirectOffset, 4);
            parent.needs().add(indirectBuffer);
            dispatch(pipeline, new Dispatch.Indirect(indirectBuffer, indirectOffset), indirectBuffer.asArguments());
        });
    }

    public void end() {
        parent.endPass(this, () -> new Command.ComputePass(origin(), label(), timestampWrites, dispatches));
    }

    @Override
    void record(SetBindGroup command) {
        if (command.group() != null) {
            parent.needs().add(command.group().uses());
        }
        state.set(command);
    }

    @Override
    void record(SetImmediates command) {
        state.set(command);
    }

    private void dispatch(GpuComputePipeline pipeline, Dispatch.Size size, ResourceUses arguments) {
        List<SetBindGroup> groups = state.groupsOf(pipeline);
        var scope = new UsageScope();
        scope.add(arguments, context.origin());
        for (SetBindGroup set : groups) {
            scope.add(requireNonNull(set.group()).uses(), context.origin());
        }
        dispatches.add(new Dispatch(
                context.origin(),
                pipeline,
                groups,
                state.immediates(pipeline.layout().immediateSize()),
                size,
                scope.resolve()));
    }
}
