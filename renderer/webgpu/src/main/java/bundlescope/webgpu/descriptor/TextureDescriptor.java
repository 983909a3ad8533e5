package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.TextureDimension;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureViewDimension;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A texture to make. `usage` holds flags of `TextureUsage`.
public record TextureDescriptor(
        String label,
        Extent3D size,
        long mipLevelCount,
        long sampleCount,
        TextureDimension dimension,
        TextureFormat format,
        long usage,
        List<TextureFormat> viewFormats,
        @Nullable TextureViewDimension textureBindingViewDimension) {
    /// A 2D texture with one level and one sample.
    public TextureDescriptor(String label, Extent3D size, TextureFormat format, long usage) {
        this(label, size, 1, 1, TextureDimension.D2, format, usage, List.of(), null);
    }
}
