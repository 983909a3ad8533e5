package bundlescope.webgpu.binding;

import bundlescope.webgpu.core.Bytes;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.BindGroupLayoutEntry;
import bundlescope.webgpu.descriptor.PipelineLayoutDescriptor;
import bundlescope.webgpu.type.Limit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The bind group layouts and the immediates that a pipeline may use.
public final class GpuPipelineLayout extends GpuObject {
    private final List<@Nullable GpuBindGroupLayout> groups;
    private final long immediateSize;

    private GpuPipelineLayout(
            DeviceContext context, String label, List<@Nullable GpuBindGroupLayout> groups, long immediateSize) {
        super(context, "pipeline layout", label);
        this.groups = new ArrayList<>(groups);
        this.immediateSize = immediateSize;
    }

    public static GpuPipelineLayout create(DeviceContext context, PipelineLayoutDescriptor descriptor) {
        var layout = new GpuPipelineLayout(
                context, descriptor.label(), descriptor.bindGroupLayouts(), descriptor.immediateSize());
        layout.initialize(() -> {
            for (GpuBindGroupLayout group : layout.groups) {
                if (group != null) {
                    group.checkUsableWith(context);
                    if (group.isFromAutoLayout()) {
                        throw BindingRule.LAYOUT_FROM_AUTO.broken(group);
                    }
                }
            }
            layout.checkLimits();
        });
        return layout;
    }

    /// An `"auto"` layout, from the entries of each group. Its failure is the pipeline's.
    public static GpuPipelineLayout derived(
            DeviceContext context, List<List<BindGroupLayoutEntry>> entries, long immediateSize) {
        var owner = new Object();
        List<@Nullable GpuBindGroupLayout> groups = new ArrayList<>();
        entries.forEach(group -> groups.add(GpuBindGroupLayout.derived(context, group, owner)));
        var layout = new GpuPipelineLayout(context, "", groups, immediateSize);
        layout.checkLimits();
        layout.realize();
        return layout;
    }

    /// One more than the highest index that was given.
    public int groupCount() {
        return groups.size();
    }

    /// The layout at an index, or null where a pipeline needs no group: none was given, or an empty one.
    public @Nullable GpuBindGroupLayout group(int index) {
        GpuBindGroupLayout group = index < groups.size() ? groups.get(index) : null;
        return group == null || group.entries().isEmpty() ? null : group;
    }

    public int immediateSize() {
        return (int) immediateSize;
    }

    /// The entries of all its groups.
    public List<BindGroupLayoutEntry> entries() {
        List<BindGroupLayoutEntry> all = new ArrayList<>();
        for (GpuBindGroupLayout group : groups) {
            if (group != null) {
                all.addAll(group.entries());
            }
        }
        return all;
    }

    private void checkLimits() {
        context.checkLimit("The number of bind group layouts", groups.size(), Limit.MAX_BIND_GROUPS);
        LayoutChecks.checkSlots(context, entries());
        context.checkLimit("The immediateSize", immediateSize, Limit.MAX_IMMEDIATE_SIZE);
        Bytes.checkAligned("The immediateSize", immediateSize, 4);
    }
}
