package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.TextureAspect;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureViewDimension;
import org.jspecify.annotations.Nullable;

/// A view to make. What is null, and a usage of 0, comes from the texture.
public record TextureViewDescriptor(
        String label,
        @Nullable TextureFormat format,
        @Nullable TextureViewDimension dimension,
        long usage,
        TextureAspect aspect,
        long baseMipLevel,
        @Nullable Long mipLevelCount,
        long baseArrayLayer,
        @Nullable Long arrayLayerCount,
        String swizzle) {
    public static final TextureViewDescriptor DEFAULT =
            new TextureViewDescriptor("", null, null, 0, TextureAspect.ALL, 0, null, 0, null, "rgba");
}
