package bundlescope.webgpu.binding;

import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.core.Repeats;
import bundlescope.webgpu.descriptor.BindGroupLayoutDescriptor;
import bundlescope.webgpu.descriptor.BindGroupLayoutEntry;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.usage.ResourceUses;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// The bindings that a bind group must fill and a pipeline may use.
public final class GpuBindGroupLayout extends GpuObject {
    private final List<BindGroupLayoutEntry> entries;
    private final @Nullable Object owner;

    /// Engines make many groups of a layout in a row, often over one large buffer.
    final Repeats<ResourceUses> repeatedUses = new Repeats<>();

    final Repeats<GroupShape> repeatedShapes = new Repeats<>();

    private GpuBindGroupLayout(
            DeviceContext context, String label, List<BindGroupLayoutEntry> entries, @Nullable Object owner) {
        super(context, "bind group layout", label);
        this.entries = entries.stream()
                .sorted(Comparator.comparingLong(BindGroupLayoutEntry::binding))
                .toList();
        this.owner = owner;
    }

    public static GpuBindGroupLayout create(DeviceContext context, BindGroupLayoutDescriptor descriptor) {
        for (BindGroupLayoutEntry entry : descriptor.entries()) {
            if (entry.storageTexture() != null) {
                context.requireFormat(entry.storageTexture().format());
            }
        }
        var layout = new GpuBindGroupLayout(context, descriptor.label(), descriptor.entries(), null);
        layout.initialize(() -> LayoutChecks.check(context, layout.entries));
        return layout;
    }

    /// A part of an `"auto"` layout, which matches only layouts of the same owner. Its failure is the pipeline's.
    static GpuBindGroupLayout derived(DeviceContext context, List<BindGroupLayoutEntry> entries, Object owner) {
        var layout = new GpuBindGroupLayout(context, "", entries, owner);
        LayoutChecks.check(context, layout.entries);
        layout.realize();
        return layout;
    }

    /// What `getBindGroupLayout` gives: a new object, so that its label is its own, and equivalent to the one that is
    /// found. Where none is, it is empty.
    public static GpuBindGroupLayout copyOf(DeviceContext context, Supplier<Optional<GpuBindGroupLayout>> find) {
        try {
            Optional<GpuBindGroupLayout> found = find.get();
            var copy = new GpuBindGroupLayout(
                    context,
                    "",
                    found.map(GpuBindGroupLayout::entries).orElse(List.of()),
                    found.map(layout -> layout.owner).orElse(null));
            copy.realize();
            return copy;
        } catch (Violation violation) {
            var invalid = new GpuBindGroupLayout(context, "", List.of(), null);
            invalid.invalidate(context.report(violation));
            return invalid;
        }
    }

    /// In the order of their bindings.
    public List<BindGroupLayoutEntry> entries() {
        return entries;
    }

    public @Nullable BindGroupLayoutEntry entry(long binding) {
        int index = indexOf(binding);
        return index < 0 ? null : entries.get(index);
    }

    /// Why a group of this layout cannot serve where `needed` is wanted, or null if it can.
    public @Nullable String mismatch(GpuBindGroupLayout needed) {
        if (owner != needed.owner) {
            return needed.owner != null
                    ? "that pipeline's layout is \"auto\", and takes only groups made from its own getBindGroupLayout"
                    : "the group was made from another pipeline's \"auto\" layout";
        }
        if (entries.equals(needed.entries)) {
            return null;
        }
        if (!bindings().equals(needed.bindings())) {
            return "it has the bindings " + bindings() + ", not " + needed.bindings();
        }
        var different = entries.stream()
                .filter(entry -> !needed.entries.contains(entry))
                .findFirst()
                .orElseThrow();
        return "their layouts differ at binding " + different.binding();
    }

    boolean isFromAutoLayout() {
        return owner != null;
    }

    List<Long> bindings() {
        return entries.stream().map(BindGroupLayoutEntry::binding).toList();
    }

    int indexOf(long binding) {
        for (int index = 0; index < entries.size(); index++) {
            if (entries.get(index).binding() == binding) {
                return index;
            }
        }
        return -1;
    }
}
