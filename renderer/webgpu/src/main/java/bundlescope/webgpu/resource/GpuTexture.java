package bundlescope.webgpu.resource;

import bundlescope.webgpu.core.Destroyable;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TextureDescriptor;
import bundlescope.webgpu.descriptor.TextureViewDescriptor;
import bundlescope.webgpu.descriptor.ViewSource;
import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.type.TextureDimension;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureUsage;

/// An image in GPU memory, with its mip levels and layers.
public final class GpuTexture extends Destroyable implements ViewSource {
    private final TextureDescriptor descriptor;

    public GpuTexture(DeviceContext context, TextureDescriptor descriptor) {
        super(context, "texture", descriptor.label());
        this.descriptor = descriptor;
        context.requireFormat(descriptor.format());
        descriptor.viewFormats().forEach(context::requireFormat);
        initialize(() -> TextureChecks.check(context, descriptor));
    }

    public TextureDescriptor descriptor() {
        return descriptor;
    }

    public Extent3D size() {
        return descriptor.size();
    }

    public TextureFormat format() {
        return descriptor.format();
    }

    public TextureDimension dimension() {
        return descriptor.dimension();
    }

    public long usage() {
        return descriptor.usage();
    }

    public int mipLevelCount() {
        return (int) descriptor.mipLevelCount();
    }

    public int sampleCount() {
        return (int) descriptor.sampleCount();
    }

    /// The number of array layers, which is 1 unless it is 2D.
    public int layerCount() {
        return dimension() == TextureDimension.D2 ? (int) size().depthOrArrayLayers() : 1;
    }

    /// The size of a mip level in texels.
    public Extent3D levelSize(long level) {
        Extent3D size = size();
        long depth = dimension() == TextureDimension.D3
                ? Math.max(1, size.depthOrArrayLayers() >> level)
                : size.depthOrArrayLayers();
        return new Extent3D(Math.max(1, size.width() >> level), Math.max(1, size.height() >> level), depth);
    }

    /// The size of a mip level, rounded up to whole blocks.
    public Extent3D physicalLevelSize(long level) {
        Extent3D size = levelSize(level);
        int width = format().blockWidth();
        int height = format().blockHeight();
        return new Extent3D(
                Math.ceilDiv(size.width(), width) * width,
                Math.ceilDiv(size.height(), height) * height,
                size.depthOrArrayLayers());
    }

    public GpuTextureView createView(TextureViewDescriptor descriptor) {
        return GpuTextureView.create(context, this, descriptor);
    }

    @Override
    public GpuTextureView asView() {
        return GpuTextureView.implied(context, this);
    }

    public void destroy() {
        free();
    }

    public void checkUsage(long needed) {
        checkUsage(usage(), needed);
    }

    /// @param granted its own usage, or the part of it that a view has
    void checkUsage(long granted, long needed) {
        if ((granted & needed) != needed) {
            throw TextureRule.TEXTURE_USAGE_MISSING.broken(
                    this, TextureUsage.NAMES.describe(needed & ~granted), TextureUsage.NAMES.describe(granted));
        }
    }

    @Override
    protected Rule destroyedRule() {
        return TextureRule.TEXTURE_DESTROYED;
    }
}
