package bundlescope.webgpu.binding;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.BindGroupDescriptor;
import bundlescope.webgpu.descriptor.BindGroupEntry;
import bundlescope.webgpu.descriptor.StorageTextureBindingLayout;
import bundlescope.webgpu.encoder.DrawRule;
import bundlescope.webgpu.type.StorageTextureAccess;
import bundlescope.webgpu.usage.Access;
import bundlescope.webgpu.usage.ResourceUses;
import bundlescope.webgpu.usage.ResourceUses.BufferUse;
import bundlescope.webgpu.usage.ResourceUses.TextureUse;
import java.util.ArrayList;
import java.util.List;

/// Resources for every binding of a layout.
public final class GpuBindGroup extends GpuObject {
    /// A binding with a dynamic offset, and the offsets that it can take.
    private record DynamicSlot(Bound.Buffer bound, long alignment, long most) {}

    private static final DynamicSlot[] NO_SLOTS = {};

    private final GpuBindGroupLayout layout;
    private List<Bound> bindings = List.of();
    private DynamicSlot[] dynamicSlots = NO_SLOTS;
    private ResourceUses uses = ResourceUses.NONE;
    private GroupShape shape;
    private int writableBindings;

    public GpuBindGroup(DeviceContext context, BindGroupDescriptor descriptor) {
        super(context, "bind group", descriptor.label());
        layout = descriptor.layout();
        shape = new GroupShape(layout, List.of());
        initialize(() -> {
            bindings = bind(descriptor.entries());
            summarize();
        });
    }

    public GpuBindGroupLayout layout() {
        return layout;
    }

    /// In the order of the layout's entries.
    public List<Bound> bindings() {
        return bindings;
    }

    /// What it holds at a binding of its layout.
    public Bound binding(long binding) {
        return bindings.get(layout.indexOf(binding));
    }

    public ResourceUses uses() {
        return uses;
    }

    public int writableBindings() {
        return writableBindings;
    }

    public GroupShape shape() {
        return shape;
    }

    /// Its bindings, with each dynamic buffer moved by its offset.
    public List<Bound> bindingsAt(int[] dynamicOffsets) {
        List<Bound> moved = new ArrayList<>(bindings.size());
        int next = 0;
        for (Bound bound : bindings) {
            moved.add(
                    bound instanceof Bound.Buffer range && range.isDynamic()
                            ? new Bound.Buffer(
                                    range.entry(),
                                    range.buffer(),
                                    range.offset() + Integer.toUnsignedLong(dynamicOffsets[next++]),
                                    range.size())
                            : bound);
        }
        return moved;
    }

    public void checkDynamicOffsets(int[] offsets) {
        DynamicSlot[] slots = dynamicSlots;
        if (offsets.length != slots.length) {
            throw DrawRule.DYNAMIC_OFFSET_COUNT.broken(this, slots.length, offsets.length);
        }
        for (int i = 0; i < slots.length; i++) {
            DynamicSlot slot = slots[i];
            long offset = Integer.toUnsignedLong(offsets[i]);
            if ((offset & (slot.alignment() - 1)) != 0) {
                throw DrawRule.DYNAMIC_OFFSET_ALIGNMENT.broken(offset, slot.alignment());
            }
            if (offset > slot.most()) {
                throw DrawRule.DYNAMIC_OFFSET_RANGE.broken(
                        offset, slot.bound().entry().binding(), slot.bound().buffer(), slot.most());
            }
        }
    }

    private List<Bound> bind(List<BindGroupEntry> entries) {
        layout.checkUsableWith(context);
        if (entries.size() != layout.entries().size()) {
            throw BindingRule.GROUP_ENTRY_COUNT.broken(entries.size(), layout, layout.bindings());
        }
        Bound[] bound = new Bound[entries.size()];
        for (BindGroupEntry entry : entries) {
            int index = layout.indexOf(entry.binding());
            if (index < 0) {
                throw BindingRule.GROUP_BINDING_UNKNOWN.broken(layout, entry.binding(), layout.bindings());
            }
            if (bound[index] != null) {
                throw BindingRule.BINDING_REPEATED.broken(entry.binding());
            }
            bound[index] = new EntryChecks(context, layout.entries().get(index)).bind(entry.resource());
        }
        return List.of(bound);
    }

    /// Works out once what each `setBindGroup` and draw will ask.
    private void summarize() {
        List<BufferUse> buffers = new ArrayList<>();
        List<TextureUse> textures = new ArrayList<>();
        List<DynamicSlot> slots = new ArrayList<>();
        List<Long> sizes = new ArrayList<>();
        for (Bound bound : bindings) {
            sizes.add(bound instanceof Bound.Buffer range ? range.size() : 0L);
            writableBindings += bound.access() == Access.STORAGE_WRITE ? 1 : 0;
            switch (bound) {
                case Bound.Buffer range -> {
                    buffers.add(new BufferUse(range.buffer(), range.access()));
                    if (range.isDynamic()) {
                        long alignment = EntryChecks.offsetAlignment(
                                context, requireNonNull(range.entry().buffer()));
                        slots.add(new DynamicSlot(
                                range, alignment, range.buffer().size() - range.offset() - range.size()));
                    }
                }
                case Bound.View(var entry, var view) -> {
                    boolean isWriteOnly = entry.layout() instanceof StorageTextureBindingLayout storage
                            && storage.access() == StorageTextureAccess.WRITE_ONLY;
                    textures.add(new TextureUse(
                            view.texture(), view.range(), bound.access() | (isWriteOnly ? Access.WRITE_ONLY : 0)));
                }
                case Bound.Sampler _ -> {}
            }
        }
        dynamicSlots = slots.toArray(NO_SLOTS);
        uses = layout.repeatedUses.share(new ResourceUses(List.copyOf(buffers), List.copyOf(textures)));
        shape = layout.repeatedShapes.share(new GroupShape(layout, sizes));
    }
}
