package bundlescope.webgpu.binding;

import bundlescope.webgpu.core.Bytes;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.BindGroupLayoutEntry;
import bundlescope.webgpu.descriptor.BindingResource;
import bundlescope.webgpu.descriptor.BufferBinding;
import bundlescope.webgpu.descriptor.BufferBindingLayout;
import bundlescope.webgpu.descriptor.ExternalTextureBindingLayout;
import bundlescope.webgpu.descriptor.SamplerBindingLayout;
import bundlescope.webgpu.descriptor.StorageTextureBindingLayout;
import bundlescope.webgpu.descriptor.TextureBindingLayout;
import bundlescope.webgpu.descriptor.ViewSource;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuSampler;
import bundlescope.webgpu.resource.GpuTextureView;
import bundlescope.webgpu.type.BufferBindingType;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureUsage;
import bundlescope.webgpu.type.TextureViewDimension;
import java.util.List;

/// Checks one resource of a bind group against the layout's entry.
record EntryChecks(DeviceContext context, BindGroupLayoutEntry entry) {
    private static final List<TextureFormat> EXTERNAL_FORMATS =
            List.of(TextureFormat.RGBA8UNORM, TextureFormat.BGRA8UNORM, TextureFormat.RGBA16FLOAT);

    Bound bind(BindingResource resource) {
        return switch (entry.layout()) {
            case BufferBindingLayout layout ->
                buffer(
                        layout,
                        resource instanceof GpuBuffer whole
                                ? new BufferBinding(whole, 0, null)
                                : as(BufferBinding.class, "a buffer", resource));
            case SamplerBindingLayout layout -> sampler(layout, as(GpuSampler.class, "a sampler", resource));
            case TextureBindingLayout layout -> texture(layout, view(resource, TextureUsage.TEXTURE_BINDING));
            case StorageTextureBindingLayout layout -> storage(layout, view(resource, TextureUsage.STORAGE_BINDING));
            case ExternalTextureBindingLayout _ -> external(view(resource, TextureUsage.TEXTURE_BINDING));
        };
    }

    private <T> T as(Class<T> type, String kind, BindingResource resource) {
        if (!type.isInstance(resource)) {
            throw BindingRule.GROUP_RESOURCE_KIND.broken(entry.binding(), kind);
        }
        return type.cast(resource);
    }

    private Bound buffer(BufferBindingLayout layout, BufferBinding range) {
        boolean isUniform = layout.type() == BufferBindingType.UNIFORM;
        long size = range.effectiveSize();
        range.buffer().checkUse(context, isUniform ? BufferUsage.UNIFORM : BufferUsage.STORAGE, range.offset(), size);
        long least = Math.max(1, layout.minBindingSize());
        if (size < least) {
            throw BindingRule.GROUP_BUFFER_SIZE.broken(entry.binding(), size, least);
        }
        context.checkLimit(
                "The size of the binding",
                size,
                isUniform ? Limit.MAX_UNIFORM_BUFFER_BINDING_SIZE : Limit.MAX_STORAGE_BUFFER_BINDING_SIZE);
        Bytes.checkAligned("The offset of the binding", range.offset(), offsetAlignment(context, layout));
        if (!isUniform) {
            Bytes.checkAligned("The size of a storage binding", size, 4);
        }
        return new Bound.Buffer(entry, range.buffer(), range.offset(), size);
    }

    static long offsetAlignment(DeviceContext context, BufferBindingLayout layout) {
        return context.limits()
                .get(
                        layout.type() == BufferBindingType.UNIFORM
                                ? Limit.MIN_UNIFORM_BUFFER_OFFSET_ALIGNMENT
                                : Limit.MIN_STORAGE_BUFFER_OFFSET_ALIGNMENT);
    }

    private Bound sampler(SamplerBindingLayout layout, GpuSampler sampler) {
        sampler.checkUsableWith(context);
        if (!sampler.fits(layout.type())) {
            throw BindingRule.GROUP_SAMPLER_TYPE.broken(entry.binding(), layout.type(), sampler);
        }
        return new Bound.Sampler(entry, sampler);
    }

    private GpuTextureView view(BindingResource resource, long usage) {
        GpuTextureView view = as(ViewSource.class, "a texture view", resource).asView();
        view.checkUse(context, usage);
        same(view, "number of aspects", 1, Integer.bitCount(view.range().aspects()));
        return view;
    }

    private Bound texture(TextureBindingLayout layout, GpuTextureView view) {
        same(view, "dimension", layout.viewDimension(), view.dimension());
        same(view, "sample count", layout.multisampled() ? 4 : 1, view.texture().sampleCount());
        if (!view.format().canSampleAs(layout.sampleType(), context.features())) {
            throw mismatch(
                    view, "sample type", layout.sampleType(), view.format().sampleType());
        }
        return new Bound.View(entry, view);
    }

    private Bound storage(StorageTextureBindingLayout layout, GpuTextureView view) {
        same(view, "dimension", layout.viewDimension(), view.dimension());
        same(view, "format", layout.format(), view.format());
        same(view, "mip level count", 1, view.range().mipCount());
        return new Bound.View(entry, view);
    }

    private Bound external(GpuTextureView view) {
        same(view, "dimension", TextureViewDimension.D2, view.dimension());
        same(view, "mip level count", 1, view.range().mipCount());
        same(view, "sample count", 1, view.texture().sampleCount());
        if (!EXTERNAL_FORMATS.contains(view.format())) {
            throw mismatch(view, "format", EXTERNAL_FORMATS, view.format());
        }
        return new Bound.View(entry, view);
    }

    private void same(GpuTextureView view, String what, Object needed, Object found) {
        if (!needed.equals(found)) {
            throw mismatch(view, what, needed, found);
        }
    }

    private Violation mismatch(GpuTextureView view, String what, Object needed, Object found) {
        return BindingRule.GROUP_VIEW_MISMATCH.broken(entry.binding(), what, needed, view, found);
    }
}
