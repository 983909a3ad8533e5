package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.Aspects;
import bundlescope.webgpu.type.Subresources;
import bundlescope.webgpu.type.TextureAspect;
import bundlescope.webgpu.type.TextureDimension;

/// The texture side of a copy.
public record TexelCopyTextureInfo(GpuTexture texture, long mipLevel, Origin3D origin, TextureAspect aspect) {
    /// The start of the texture's first level.
    public TexelCopyTextureInfo(GpuTexture texture) {
        this(texture, 0, Origin3D.ZERO, TextureAspect.ALL);
    }

    /// What a copy of this size touches.
    public Subresources subresources(Extent3D size) {
        boolean isLayered = texture.dimension() == TextureDimension.D2;
        return new Subresources(
                Aspects.of(texture.format(), aspect),
                (int) mipLevel,
                1,
                isLayered ? (int) origin.z() : 0,
                isLayered ? (int) size.depthOrArrayLayers() : 1);
    }
}
