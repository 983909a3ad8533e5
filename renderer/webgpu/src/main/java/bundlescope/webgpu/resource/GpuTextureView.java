package bundlescope.webgpu.resource;

import static java.util.Objects.requireNonNullElse;

import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TextureViewDescriptor;
import bundlescope.webgpu.descriptor.ViewSource;
import bundlescope.webgpu.diagnostic.ErrorType;
import bundlescope.webgpu.type.Aspects;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.Subresources;
import bundlescope.webgpu.type.TextureAspect;
import bundlescope.webgpu.type.TextureDimension;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureUsage;
import bundlescope.webgpu.type.TextureViewDimension;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// A part of a texture, seen in one format and dimension.
public final class GpuTextureView extends GpuObject implements ViewSource {
    private static final Pattern SWIZZLE = Pattern.compile("[rgba01]{4}");

    private final GpuTexture texture;
    private final TextureViewDescriptor descriptor;
    private final TextureFormat format;
    private final TextureViewDimension dimension;
    private final long usage;
    private final long mipCount;
    private final long layerCount;
    private final Subresources range;

    private GpuTextureView(DeviceContext context, GpuTexture texture, TextureViewDescriptor descriptor) {
        super(context, "texture view", descriptor.label());
        this.texture = texture;
        this.descriptor = descriptor;
        TextureFormat aspectFormat =
                requireNonNullElse(texture.format().aspectFormat(descriptor.aspect()), texture.format());
        format = requireNonNullElse(descriptor.format(), aspectFormat);
        dimension = requireNonNullElse(descriptor.dimension(), defaultDimension(texture));
        usage = descriptor.usage() == 0 ? texture.usage() : descriptor.usage();
        mipCount = requireNonNullElse(descriptor.mipLevelCount(), texture.mipLevelCount() - descriptor.baseMipLevel());
        long defaultLayers = switch (dimension) {
            case D1, D2, D3 -> 1;
            case CUBE -> 6;
            case D2_ARRAY, CUBE_ARRAY -> texture.layerCount() - descriptor.baseArrayLayer();
        };
        layerCount = requireNonNullElse(descriptor.arrayLayerCount(), defaultLayers);
        range = new Subresources(
                Aspects.of(texture.format(), descriptor.aspect()),
                (int) descriptor.baseMipLevel(),
                (int) mipCount,
                (int) descriptor.baseArrayLayer(),
                (int) layerCount);
    }

    static GpuTextureView create(DeviceContext context, GpuTexture texture, TextureViewDescriptor descriptor) {
        context.requireFormat(descriptor.format());
        if (isSwizzled(descriptor) && !SWIZZLE.matcher(descriptor.swizzle()).matches()) {
            throw context.exception(ErrorType.TYPE_ERROR, TextureRule.VIEW_SWIZZLE.broken(descriptor.swizzle()));
        }
        var view = new GpuTextureView(context, texture, descriptor);
        view.initialize(view::check);
        return view;
    }

    /// The default view that a texture stands for. Its failure is that of the call which was given the texture.
    static GpuTextureView implied(DeviceContext context, GpuTexture texture) {
        var view = new GpuTextureView(context, texture, TextureViewDescriptor.DEFAULT);
        view.setLabel(texture.label());
        view.check();
        view.realize();
        return view;
    }

    public GpuTexture texture() {
        return texture;
    }

    /// For a view of one aspect, that aspect's format.
    public TextureFormat format() {
        return format;
    }

    public TextureViewDimension dimension() {
        return dimension;
    }

    public long usage() {
        return usage;
    }

    public Subresources range() {
        return range;
    }

    /// The size of its first mip level.
    public Extent3D size() {
        return texture.levelSize(range.baseMip());
    }

    @Override
    public GpuTextureView asView() {
        return this;
    }

    public void checkUse(DeviceContext user, long neededUsage) {
        checkUsableWith(user);
        texture.checkUsage(usage, neededUsage);
    }

    private static boolean isSwizzled(TextureViewDescriptor descriptor) {
        return !descriptor.swizzle().equals("rgba");
    }

    private static TextureViewDimension defaultDimension(GpuTexture texture) {
        return switch (texture.dimension()) {
            case D1 -> TextureViewDimension.D1;
            case D2 -> texture.layerCount() == 1 ? TextureViewDimension.D2 : TextureViewDimension.D2_ARRAY;
            case D3 -> TextureViewDimension.D3;
        };
    }

    private void check() {
        texture.checkUsableWith(context);
        checkFormat();
        if (isSwizzled(descriptor)) {
            context.checkFeature("A swizzle", FeatureName.TEXTURE_COMPONENT_SWIZZLE);
        }
        texture.checkUsage(usage);
        if ((texture.usage() & TextureUsage.TRANSIENT_ATTACHMENT) != 0 && usage != texture.usage()) {
            throw TextureRule.TEXTURE_TRANSIENT.broken("a view of another usage");
        }
        TextureChecks.checkFormatAllows(context, format, usage);
        checkRange("mip levels", descriptor.baseMipLevel(), mipCount, texture.mipLevelCount());
        checkRange("layers", descriptor.baseArrayLayer(), layerCount, texture.layerCount());
        checkDimension();
    }

    private void checkFormat() {
        TextureFormat own = texture.format().aspectFormat(descriptor.aspect());
        if (own == null) {
            throw TextureRule.ASPECT_MISSING.broken(descriptor.aspect(), texture.format());
        }
        List<TextureFormat> others =
                descriptor.aspect() == TextureAspect.ALL ? texture.descriptor().viewFormats() : List.of();
        if (format != own && !others.contains(format)) {
            throw TextureRule.VIEW_FORMAT.broken(
                    format,
                    texture,
                    Stream.concat(Stream.of(own), others.stream()).toList());
        }
    }

    private void checkRange(String what, long base, long count, int available) {
        if (count <= 0 || base + count > available) {
            throw TextureRule.VIEW_RANGE.broken(Math.max(0, count), what, base, texture, available);
        }
    }

    private void checkDimension() {
        TextureDimension shape = switch (dimension) {
            case D1 -> TextureDimension.D1;
            case D2, D2_ARRAY, CUBE, CUBE_ARRAY -> TextureDimension.D2;
            case D3 -> TextureDimension.D3;
        };
        if (texture.dimension() != shape) {
            throw TextureRule.VIEW_DIMENSION.broken(dimension, "a " + shape.idlName() + " texture");
        }
        needs(dimension == TextureViewDimension.D2 || texture.sampleCount() == 1, "a texture with one sample");
        boolean isSquare = texture.size().width() == texture.size().height();
        switch (dimension) {
            case D1, D2, D3 -> needs(layerCount == 1, "one layer");
            case CUBE -> needs(layerCount == 6 && isSquare, "six square layers");
            case CUBE_ARRAY -> needs(layerCount % 6 == 0 && isSquare, "a multiple of six square layers");
            case D2_ARRAY -> {}
        }
    }

    private void needs(boolean isMet, String what) {
        if (!isMet) {
            throw TextureRule.VIEW_DIMENSION.broken(dimension, what);
        }
    }
}
