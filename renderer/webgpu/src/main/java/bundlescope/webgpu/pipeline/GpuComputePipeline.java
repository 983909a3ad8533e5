package bundlescope.webgpu.pipeline;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.ComputePipelineDescriptor;
import bundlescope.webgpu.encoder.DrawRule;
import bundlescope.webgpu.type.Limit;
import bundlescope.wgsl.Program;
import bundlescope.wgsl.reflect.BuiltinValue;
import bundlescope.wgsl.reflect.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A compute shader with its layout.
public final class GpuComputePipeline extends GpuPipeline {
    private static final long U32_MAX = 0xFFFFFFFFL;

    private final ComputePipelineDescriptor descriptor;
    private @Nullable Program program;

    public GpuComputePipeline(DeviceContext context, ComputePipelineDescriptor descriptor, boolean isAsync) {
        super(context, "compute pipeline", descriptor.label());
        this.descriptor = descriptor;
        build(isAsync, this::check);
    }

    public ComputePipelineDescriptor descriptor() {
        return descriptor;
    }

    public Program program() {
        return requireNonNull(program);
    }

    public void checkDispatch(long x, long y, long z) {
        context.checkLimit(
                "The number of workgroups along one axis",
                Math.max(x, Math.max(y, z)),
                Limit.MAX_COMPUTE_WORKGROUPS_PER_DIMENSION);
        checkCountable(BuiltinValue.WORKGROUP_INDEX, x * y * z);
        checkCountable(BuiltinValue.GLOBAL_INVOCATION_INDEX, x * y * z * invocations());
    }

    private void checkCountable(BuiltinValue builtin, long count) {
        if (count > U32_MAX && program().entryPoint().builtinInputs().contains(builtin)) {
            throw DrawRule.LINEAR_INDEX_OVERFLOW.broken(Reflection.nameOf(builtin), count);
        }
    }

    private long invocations() {
        List<Long> size = program().workgroupSize();
        return size.get(0) * size.get(1) * size.get(2);
    }

    private void check() {
        program = descriptor.compute().module().program(context, Stage.COMPUTE, descriptor.compute());
        link(descriptor.layout(), List.of(program().entryPoint()));
        List<Long> size = program().workgroupSize();
        context.checkLimit("The workgroup's width", size.get(0), Limit.MAX_COMPUTE_WORKGROUP_SIZE_X);
        context.checkLimit("The workgroup's height", size.get(1), Limit.MAX_COMPUTE_WORKGROUP_SIZE_Y);
        context.checkLimit("The workgroup's depth", size.get(2), Limit.MAX_COMPUTE_WORKGROUP_SIZE_Z);
        context.checkLimit(
                "The number of invocations in a workgroup", invocations(), Limit.MAX_COMPUTE_INVOCATIONS_PER_WORKGROUP);
        context.checkLimit(
                "The size of the workgroup variables",
                program().workgroupStorageBytes(),
                Limit.MAX_COMPUTE_WORKGROUP_STORAGE_SIZE);
    }
}
