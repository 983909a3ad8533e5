package bundlescope.webgpu.pipeline;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.binding.Bound;
import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.binding.GpuBindGroupLayout;
import bundlescope.webgpu.binding.GpuPipelineLayout;
import bundlescope.webgpu.binding.GroupShape;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.BufferBindingLayout;
import bundlescope.webgpu.diagnostic.ErrorType;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.encoder.DrawRule;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.usage.Access;
import bundlescope.wgsl.reflect.Binding;
import bundlescope.wgsl.reflect.EntryPoint;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/// What render and compute pipelines share: a layout, and what their shaders need from the groups and immediates that
/// are set. Only a valid pipeline has these.
public abstract sealed class GpuPipeline extends GpuObject permits GpuRenderPipeline, GpuComputePipeline {
    private @Nullable GpuPipelineLayout layout;
    private List<EntryPoint> stages = List.of();
    private int groupMask;
    private long immediateWords;
    private boolean writesResources;

    /// For each index, the shape that fitted last. Most draws bring the same one again.
    private @Nullable GroupShape[] fittingShapes = {};

    GpuPipeline(DeviceContext context, String kind, String label) {
        super(context, kind, label);
    }

    public final GpuPipelineLayout layout() {
        return requireNonNull(layout);
    }

    /// The entry points that it runs.
    public final List<EntryPoint> stages() {
        return stages;
    }

    /// A bit for each index at which it needs a group.
    public final int groupMask() {
        return groupMask;
    }

    /// A bit for each word of immediates that its shaders read.
    public final long immediateWords() {
        return immediateWords;
    }

    /// True if its layout has a writable binding.
    public final boolean writesResources() {
        return writesResources;
    }

    public final GpuBindGroupLayout getBindGroupLayout(long index) {
        return GpuBindGroupLayout.copyOf(context, () -> {
            checkUsableWith(context);
            context.checkIndex("The index", index, Limit.MAX_BIND_GROUPS);
            return Optional.ofNullable(layout().group((int) index));
        });
    }

    /// Throws unless the group can serve at an index of [#groupMask].
    public final void checkGroup(int index, GpuBindGroup group) {
        if (fittingShapes[index] != group.shape()) {
            checkNewShape(index, group);
            fittingShapes[index] = group.shape();
        }
    }

    private void checkNewShape(int index, GpuBindGroup group) {
        String mismatch = group.layout().mismatch(requireNonNull(layout().group(index)));
        if (mismatch != null) {
            throw DrawRule.GROUP_INCOMPATIBLE.broken(group, index, this, mismatch);
        }
        for (EntryPoint stage : stages) {
            for (Binding binding : stage.bindings()) {
                if (binding.group() == index
                        && group.binding(binding.binding()) instanceof Bound.Buffer range
                        && Reflection.layoutOf(binding, stage) instanceof BufferBindingLayout needed
                        && range.size() < needed.minBindingSize()) {
                    throw DrawRule.GROUP_BUFFER_TOO_SMALL.broken(
                            binding.binding(), group, range.size(), this, needed.minBindingSize());
                }
            }
        }
    }

    /// Runs the checks and makes the pipeline. An async one throws its failure, and reports nothing.
    final void build(boolean isAsync, Runnable checks) {
        context.costs().countPipeline();
        if (!isAsync || context.isDestroyed()) {
            initialize(checks);
            return;
        }
        try {
            checks.run();
            realize();
        } catch (Violation violation) {
            throw context.exception(ErrorType.PIPELINE_ERROR, violation);
        }
    }

    /// Joins the stages with the layout, or with one derived from them if it is null.
    final void link(@Nullable GpuPipelineLayout given, List<EntryPoint> entryPoints) {
        GpuPipelineLayout linked = given != null ? given : ShaderBindings.derive(context, entryPoints);
        linked.checkUsableWith(context);
        for (EntryPoint stage : entryPoints) {
            ShaderBindings.check(stage, linked);
            immediateWords |= stage.immediateWords();
        }
        for (int index = 0; index < linked.groupCount(); index++) {
            groupMask |= linked.group(index) == null ? 0 : 1 << index;
        }
        writesResources =
                linked.entries().stream().anyMatch(entry -> Bound.accessOf(entry.layout()) == Access.STORAGE_WRITE);
        fittingShapes = new GroupShape[linked.groupCount()];
        stages = entryPoints;
        layout = linked;
    }
}
