package bundlescope.vulkan.resource;

import bundlescope.webgpu.descriptor.TextureDescriptor;
import bundlescope.webgpu.type.Subresources;
import bundlescope.webgpu.type.TextureDimension;
import bundlescope.webgpu.type.TextureFormat;

/// A texture's format and sizes in Vulkan's terms, where depth and layers are apart.
public record TextureShape(
        TextureFormat format,
        TextureDimension dimension,
        int width,
        int height,
        int depth,
        int layers,
        int mips,
        int samples) {

    public static TextureShape of(TextureDescriptor descriptor) {
        boolean isVolume = descriptor.dimension() == TextureDimension.D3;
        int third = (int) descriptor.size().depthOrArrayLayers();
        return new TextureShape(
                descriptor.format(),
                descriptor.dimension(),
                (int) descriptor.size().width(),
                (int) descriptor.size().height(),
                isVolume ? third : 1,
                isVolume ? 1 : third,
                (int) descriptor.mipLevelCount(),
                (int) descriptor.sampleCount());
    }

    public boolean isVolume() {
        return dimension == TextureDimension.D3;
    }

    public int width(int mip) {
        return Math.max(1, width >> mip);
    }

    public int height(int mip) {
        return Math.max(1, height >> mip);
    }

    public int depth(int mip) {
        return Math.max(1, depth >> mip);
    }

    public Subresources whole() {
        return new Subresources(format.aspects(), 0, mips, 0, layers);
    }

    /// The bytes of one layer of a level, tightly packed.
    public long levelBytes(int mip) {
        return (long) Math.ceilDiv(width(mip), format.blockWidth())
                * Math.ceilDiv(height(mip), format.blockHeight())
                * depth(mip)
                * format.blockBytes();
    }

    public long bytes() {
        long total = 0;
        for (int mip = 0; mip < mips; mip++) {
            total += levelBytes(mip);
        }
        return total * layers * samples;
    }
}
