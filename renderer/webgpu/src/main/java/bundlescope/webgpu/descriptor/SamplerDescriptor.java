package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.AddressMode;
import bundlescope.webgpu.type.CompareFunction;
import bundlescope.webgpu.type.FilterMode;
import bundlescope.webgpu.type.MipmapFilterMode;
import org.jspecify.annotations.Nullable;

/// A sampler to make.
public record SamplerDescriptor(
        String label,
        AddressMode addressModeU,
        AddressMode addressModeV,
        AddressMode addressModeW,
        FilterMode magFilter,
        FilterMode minFilter,
        MipmapFilterMode mipmapFilter,
        float lodMinClamp,
        float lodMaxClamp,
        @Nullable CompareFunction compare,
        long maxAnisotropy) {}
