package bundlescope.webgpu.binding;

import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.BindGroupLayoutEntry;
import bundlescope.webgpu.descriptor.BindingLayout;
import bundlescope.webgpu.descriptor.BufferBindingLayout;
import bundlescope.webgpu.descriptor.ExternalTextureBindingLayout;
import bundlescope.webgpu.descriptor.SamplerBindingLayout;
import bundlescope.webgpu.descriptor.StorageTextureBindingLayout;
import bundlescope.webgpu.descriptor.TextureBindingLayout;
import bundlescope.webgpu.resource.TextureChecks;
import bundlescope.webgpu.type.BufferBindingType;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.ShaderStage;
import bundlescope.webgpu.type.TextureSampleType;
import bundlescope.webgpu.type.TextureViewDimension;
import bundlescope.webgpu.usage.Access;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/// The checks of a bind group layout's entries, and of the slots that entries take up.
final class LayoutChecks {
    private static final long[] STAGES = {ShaderStage.VERTEX, ShaderStage.FRAGMENT, ShaderStage.COMPUTE};

    private LayoutChecks() {}

    /// @param entries in the order of their bindings
    static void check(DeviceContext context, List<BindGroupLayoutEntry> entries) {
        long previous = -1;
        for (BindGroupLayoutEntry entry : entries) {
            if (entry.binding() == previous) {
                throw BindingRule.BINDING_REPEATED.broken(previous);
            }
            previous = entry.binding();
            checkEntry(context, entry);
        }
        checkSlots(context, entries);
    }

    static void checkSlots(DeviceContext context, List<BindGroupLayoutEntry> entries) {
        Map<Limit, Integer> dynamic = new EnumMap<>(Limit.class);
        for (BindGroupLayoutEntry entry : entries) {
            if (entry.buffer() != null && entry.buffer().hasDynamicOffset()) {
                boolean isUniform = entry.buffer().type() == BufferBindingType.UNIFORM;
                dynamic.merge(
                        isUniform
                                ? Limit.MAX_DYNAMIC_UNIFORM_BUFFERS_PER_PIPELINE_LAYOUT
                                : Limit.MAX_DYNAMIC_STORAGE_BUFFERS_PER_PIPELINE_LAYOUT,
                        1,
                        Integer::sum);
            }
        }
        dynamic.forEach((limit, count) -> context.checkLimit("The number of such dynamic bindings", count, limit));
        for (long stage : STAGES) {
            Map<Limit, Integer> taken = new EnumMap<>(Limit.class);
            for (BindGroupLayoutEntry entry : entries) {
                if ((entry.visibility() & stage) != 0) {
                    slotsOf(entry.layout()).forEach((limit, count) -> taken.merge(limit, count, Integer::sum));
                }
            }
            String what = "The number of such bindings in the " + ShaderStage.NAMES.describe(stage) + " stage";
            taken.forEach((limit, count) -> context.checkLimit(what, count, limit));
        }
    }

    /// The limits on single stages need no count of their own, as a device's equal those on all stages.
    private static Map<Limit, Integer> slotsOf(BindingLayout layout) {
        return switch (layout) {
            case BufferBindingLayout buffer ->
                Map.of(
                        buffer.type() == BufferBindingType.UNIFORM
                                ? Limit.MAX_UNIFORM_BUFFERS_PER_SHADER_STAGE
                                : Limit.MAX_STORAGE_BUFFERS_PER_SHADER_STAGE,
                        1);
            case SamplerBindingLayout _ -> Map.of(Limit.MAX_SAMPLERS_PER_SHADER_STAGE, 1);
            case TextureBindingLayout _ -> Map.of(Limit.MAX_SAMPLED_TEXTURES_PER_SHADER_STAGE, 1);
            case StorageTextureBindingLayout _ -> Map.of(Limit.MAX_STORAGE_TEXTURES_PER_SHADER_STAGE, 1);
            case ExternalTextureBindingLayout _ ->
                Map.of(
                        Limit.MAX_SAMPLED_TEXTURES_PER_SHADER_STAGE,
                        4,
                        Limit.MAX_SAMPLERS_PER_SHADER_STAGE,
                        1,
                        Limit.MAX_UNIFORM_BUFFERS_PER_SHADER_STAGE,
                        1);
        };
    }

    private static void checkEntry(DeviceContext context, BindGroupLayoutEntry entry) {
        long binding = entry.binding();
        context.checkIndex("The binding", binding, Limit.MAX_BINDINGS_PER_BIND_GROUP);
        if (entry.layouts().size() != 1) {
            throw BindingRule.BINDING_KIND.broken(binding, entry.layouts().size());
        }
        if ((entry.visibility() & ~ShaderStage.NAMES.all()) != 0) {
            throw BindingRule.BINDING_VISIBILITY.broken(ShaderStage.NAMES.describe(entry.visibility()));
        }
        if ((entry.visibility() & ShaderStage.VERTEX) != 0 && Bound.accessOf(entry.layout()) == Access.STORAGE_WRITE) {
            throw BindingRule.BINDING_WRITABLE_IN_VERTEX.broken(binding);
        }
        TextureBindingLayout texture = entry.texture();
        if (texture != null
                && texture.multisampled()
                && (texture.viewDimension() != TextureViewDimension.D2
                        || texture.sampleType() == TextureSampleType.FLOAT)) {
            throw BindingRule.BINDING_TEXTURE_LAYOUT.broken(
                    binding, "multisampled, unless it is 2d and not of the sample type float");
        }
        StorageTextureBindingLayout storage = entry.storageTexture();
        if (storage != null) {
            if (storage.viewDimension() == TextureViewDimension.CUBE
                    || storage.viewDimension() == TextureViewDimension.CUBE_ARRAY) {
                throw BindingRule.BINDING_TEXTURE_LAYOUT.broken(binding, "a storage texture and a cube");
            }
            TextureChecks.checkAbility(
                    storage.format().canStore(storage.access(), context.features()),
                    storage.format(),
                    "for " + storage.access().idlName() + " storage");
        }
    }
}
