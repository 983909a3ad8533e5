package bundlescope.webgpu.binding;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.descriptor.BindGroupLayoutEntry;
import bundlescope.webgpu.descriptor.BindingLayout;
import bundlescope.webgpu.descriptor.BufferBindingLayout;
import bundlescope.webgpu.descriptor.ExternalTextureBindingLayout;
import bundlescope.webgpu.descriptor.SamplerBindingLayout;
import bundlescope.webgpu.descriptor.StorageTextureBindingLayout;
import bundlescope.webgpu.descriptor.TextureBindingLayout;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuSampler;
import bundlescope.webgpu.resource.GpuTextureView;
import bundlescope.webgpu.type.StorageTextureAccess;
import bundlescope.webgpu.usage.Access;

/// A resource in a bind group, with the layout's entry that it fills.
public sealed interface Bound {
    BindGroupLayoutEntry entry();

    record Buffer(BindGroupLayoutEntry entry, GpuBuffer buffer, long offset, long size) implements Bound {
        public boolean isDynamic() {
            return requireNonNull(entry.buffer()).hasDynamicOffset();
        }
    }

    record View(BindGroupLayoutEntry entry, GpuTextureView view) implements Bound {}

    record Sampler(BindGroupLayoutEntry entry, GpuSampler sampler) implements Bound {}

    /// A bit of `Access`, or 0 for a sampler.
    default int access() {
        return accessOf(entry().layout());
    }

    static int accessOf(BindingLayout layout) {
        return switch (layout) {
            case BufferBindingLayout buffer ->
                switch (buffer.type()) {
                    case UNIFORM -> Access.UNIFORM;
                    case STORAGE -> Access.STORAGE_WRITE;
                    case READ_ONLY_STORAGE -> Access.STORAGE_READ;
                };
            case StorageTextureBindingLayout storage ->
                storage.access() == StorageTextureAccess.READ_ONLY ? Access.STORAGE_READ : Access.STORAGE_WRITE;
            case TextureBindingLayout _, ExternalTextureBindingLayout _ -> Access.SAMPLED;
            case SamplerBindingLayout _ -> 0;
        };
    }
}
