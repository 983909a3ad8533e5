package bundlescope.webgpu.resource;

import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.BindingResource;
import bundlescope.webgpu.descriptor.SamplerDescriptor;
import bundlescope.webgpu.type.FilterMode;
import bundlescope.webgpu.type.MipmapFilterMode;
import bundlescope.webgpu.type.SamplerBindingType;

/// How a shader filters and addresses a texture.
public final class GpuSampler extends GpuObject implements BindingResource {
    private final SamplerDescriptor descriptor;

    public GpuSampler(DeviceContext context, SamplerDescriptor descriptor) {
        super(context, "sampler", descriptor.label());
        this.descriptor = descriptor;
        initialize(this::check);
    }

    public SamplerDescriptor descriptor() {
        return descriptor;
    }

    public boolean fits(SamplerBindingType type) {
        boolean compares = descriptor.compare() != null;
        return switch (type) {
            case FILTERING -> !compares;
            case NON_FILTERING -> !compares && linearFilters() == 0;
            case COMPARISON -> compares;
        };
    }

    private int linearFilters() {
        return (descriptor.magFilter() == FilterMode.LINEAR ? 1 : 0)
                + (descriptor.minFilter() == FilterMode.LINEAR ? 1 : 0)
                + (descriptor.mipmapFilter() == MipmapFilterMode.LINEAR ? 1 : 0);
    }

    private void check() {
        if (!(descriptor.lodMinClamp() >= 0 && descriptor.lodMaxClamp() >= descriptor.lodMinClamp())) {
            throw TextureRule.SAMPLER_LOD.broken(descriptor.lodMinClamp(), descriptor.lodMaxClamp());
        }
        long anisotropy = descriptor.maxAnisotropy();
        if (anisotropy < 1 || (anisotropy > 1 && linearFilters() < 3)) {
            throw TextureRule.SAMPLER_ANISOTROPY.broken(anisotropy);
        }
    }
}
