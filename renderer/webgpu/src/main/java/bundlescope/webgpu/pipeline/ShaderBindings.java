package bundlescope.webgpu.pipeline;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.binding.GpuBindGroupLayout;
import bundlescope.webgpu.binding.GpuPipelineLayout;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.BindGroupLayoutEntry;
import bundlescope.webgpu.descriptor.BindingLayout;
import bundlescope.webgpu.descriptor.BufferBindingLayout;
import bundlescope.webgpu.descriptor.ExternalTextureBindingLayout;
import bundlescope.webgpu.descriptor.SamplerBindingLayout;
import bundlescope.webgpu.descriptor.StorageTextureBindingLayout;
import bundlescope.webgpu.descriptor.TextureBindingLayout;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.SamplerBindingType;
import bundlescope.webgpu.type.StorageTextureAccess;
import bundlescope.webgpu.type.TextureSampleType;
import bundlescope.wgsl.reflect.Binding;
import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.reflect.Sampling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Makes an `"auto"` layout from a pipeline's stages, and holds a stage against a layout.
final class ShaderBindings {
    private ShaderBindings() {}

    static GpuPipelineLayout derive(DeviceContext context, List<EntryPoint> stages) {
        List<Map<Integer, BindGroupLayoutEntry>> groups = new ArrayList<>();
        int immediateSize = 0;
        for (EntryPoint stage : stages) {
            immediateSize = Math.max(immediateSize, Math.ceilDiv(stage.immediateSize(), 4) * 4);
            for (Binding binding : stage.bindings()) {
                context.checkIndex(
                        "The group of " + binding.name(),
                        Integer.toUnsignedLong(binding.group()),
                        Limit.MAX_BIND_GROUPS);
                while (groups.size() <= binding.group()) {
                    groups.add(new HashMap<>());
                }
                var entry = new BindGroupLayoutEntry(
                        Integer.toUnsignedLong(binding.binding()),
                        Reflection.flagOf(stage.stage()),
                        Reflection.layoutOf(binding, stage));
                groups.get(binding.group()).merge(binding.binding(), entry, ShaderBindings::merge);
            }
        }
        return GpuPipelineLayout.derived(
                context,
                groups.stream().map(group -> List.copyOf(group.values())).toList(),
                immediateSize);
    }

    /// The entry that serves both stages. Where there is none, [#check] then finds the mismatch.
    private static BindGroupLayoutEntry merge(BindGroupLayoutEntry first, BindGroupLayoutEntry second) {
        boolean isSampled = second.texture() != null && second.texture().sampleType() == TextureSampleType.FLOAT;
        boolean takesSecond =
                serves(second.layout(), first.layout()) && (isSampled || !serves(first.layout(), second.layout()));
        return new BindGroupLayoutEntry(
                first.binding(), first.visibility() | second.visibility(), (takesSecond ? second : first).layout());
    }

    static void check(EntryPoint stage, GpuPipelineLayout layout) {
        String stageName = Reflection.nameOf(stage.stage());
        for (Binding binding : stage.bindings()) {
            BindGroupLayoutEntry entry = entryOf(binding, layout);
            if (entry == null || (entry.visibility() & Reflection.flagOf(stage.stage())) == 0) {
                throw ShaderRule.SHADER_BINDING_MISSING.broken(
                        stageName, binding.name(), binding.group(), binding.binding());
            }
            BindingLayout needed = Reflection.layoutOf(binding, stage);
            if (!serves(entry.layout(), needed)) {
                throw ShaderRule.SHADER_BINDING_MISMATCH.broken(
                        binding.name(),
                        binding.group(),
                        binding.binding(),
                        Reflection.describe(needed),
                        Reflection.describe(entry.layout()));
            }
        }
        for (Sampling sampling : stage.samplings()) {
            TextureBindingLayout texture =
                    requireNonNull(entryOf(sampling.texture(), layout)).texture();
            SamplerBindingLayout sampler =
                    requireNonNull(entryOf(sampling.sampler(), layout)).sampler();
            if (texture != null
                    && sampler != null
                    && sampler.type() == SamplerBindingType.FILTERING
                    && texture.sampleType() != TextureSampleType.FLOAT) {
                throw ShaderRule.SAMPLER_FILTERS_UNFILTERABLE.broken(
                        sampling.texture().name(),
                        texture.sampleType(),
                        sampling.sampler().name());
            }
        }
        if (stage.immediateSize() > layout.immediateSize()) {
            throw ShaderRule.IMMEDIATES_TOO_LARGE.broken(stageName, stage.immediateSize(), layout.immediateSize());
        }
    }

    private static @Nullable BindGroupLayoutEntry entryOf(Binding binding, GpuPipelineLayout layout) {
        GpuBindGroupLayout group = binding.group() < 0 ? null : layout.group(binding.group());
        return group == null ? null : group.entry(binding.binding());
    }

    private static boolean serves(BindingLayout offered, BindingLayout needed) {
        return switch (needed) {
            case BufferBindingLayout want ->
                offered instanceof BufferBindingLayout has
                        && has.type() == want.type()
                        && (has.minBindingSize() == 0 || has.minBindingSize() >= want.minBindingSize());
            case SamplerBindingLayout want ->
                offered instanceof SamplerBindingLayout has
                        && (has.type() == SamplerBindingType.COMPARISON)
                                == (want.type() == SamplerBindingType.COMPARISON);
            case TextureBindingLayout want ->
                offered instanceof TextureBindingLayout has
                        && has.viewDimension() == want.viewDimension()
                        && has.multisampled() == want.multisampled()
                        && (has.sampleType() == want.sampleType() || (isFloat(has) && isFloat(want)));
            case StorageTextureBindingLayout want ->
                offered instanceof StorageTextureBindingLayout has
                        && has.viewDimension() == want.viewDimension()
                        && has.format() == want.format()
                        && (has.access() == want.access()
                                || (has.access() == StorageTextureAccess.READ_WRITE
                                        && want.access() == StorageTextureAccess.WRITE_ONLY));
            case ExternalTextureBindingLayout _ -> offered instanceof ExternalTextureBindingLayout;
        };
    }

    private static boolean isFloat(TextureBindingLayout texture) {
        return texture.sampleType() == TextureSampleType.FLOAT
                || texture.sampleType() == TextureSampleType.UNFILTERABLE_FLOAT;
    }
}
