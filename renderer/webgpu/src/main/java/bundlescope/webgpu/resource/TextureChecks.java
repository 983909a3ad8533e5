package bundlescope.webgpu.resource;

import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TextureDescriptor;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.pipeline.PipelineRule;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.StorageTextureAccess;
import bundlescope.webgpu.type.TargetLayout;
import bundlescope.webgpu.type.TextureDimension;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureUsage;
import java.util.function.Function;

/// The checks of `createTexture`, some of which views, pipelines and bundles share.
public final class TextureChecks {
    private TextureChecks() {}

    public static void checkSampleCount(long count) {
        if (count != 1 && count != 4) {
            throw TextureRule.SAMPLE_COUNT.broken(count);
        }
    }

    public static void checkAbility(boolean isAble, TextureFormat format, String use) {
        if (!isAble) {
            throw TextureRule.FORMAT_ABILITY.broken(format, use);
        }
    }

    /// Checks the formats that a pass, a bundle or a pipeline draws to.
    ///
    /// @param slots the number of colour attachments as given, trailing nulls included
    public static TargetLayout checkTargets(DeviceContext context, TargetLayout layout, int slots) {
        context.checkLimit("The number of colour attachments", slots, Limit.MAX_COLOR_ATTACHMENTS);
        for (TextureFormat format : layout.colorFormats()) {
            if (format != null) {
                checkAbility(
                        format.isColor() && format.isRenderable(context.features()), format, "as a colour attachment");
            }
        }
        TextureFormat depthStencil = layout.depthStencilFormat();
        if (depthStencil != null) {
            checkAbility(!depthStencil.isColor(), depthStencil, "as a depth-stencil attachment");
        }
        if (layout.isEmpty()) {
            throw PipelineRule.NO_ATTACHMENT.broken();
        }
        checkSampleCount(layout.sampleCount());
        context.checkLimit(
                "The bytes of a sample over all colour attachments",
                layout.bytesPerSample(),
                Limit.MAX_COLOR_ATTACHMENT_BYTES_PER_SAMPLE);
        return context.intern(layout);
    }

    static void check(DeviceContext context, TextureDescriptor texture) {
        long usage = texture.usage();
        if (usage == 0 || (usage & ~TextureUsage.NAMES.all()) != 0) {
            throw TextureRule.TEXTURE_USAGE_INVALID.broken(TextureUsage.NAMES.describe(usage));
        }
        checkSize(context, texture);
        checkSampleCount(texture.sampleCount());
        checkShape(texture);
        if (texture.sampleCount() > 1) {
            checkMultisampled(context, texture);
        }
        checkFormatAllows(context, texture.format(), usage);
        if ((usage & TextureUsage.TRANSIENT_ATTACHMENT) != 0) {
            checkTransient(texture);
        }
        for (TextureFormat viewFormat : texture.viewFormats()) {
            if (viewFormat.withoutSrgb() != texture.format().withoutSrgb()) {
                throw TextureRule.VIEW_FORMAT_INCOMPATIBLE.broken(texture.format(), viewFormat);
            }
        }
    }

    static void checkFormatAllows(DeviceContext context, TextureFormat format, long usage) {
        if ((usage & TextureUsage.RENDER_ATTACHMENT) != 0) {
            checkAbility(format.isRenderable(context.features()), format, "as an attachment");
        }
        if ((usage & TextureUsage.STORAGE_BINDING) != 0) {
            checkAbility(format.canStore(StorageTextureAccess.WRITE_ONLY, context.features()), format, "for storage");
        }
    }

    private static void checkSize(DeviceContext context, TextureDescriptor texture) {
        Extent3D size = texture.size();
        if (size.isEmpty() || texture.mipLevelCount() == 0) {
            throw TextureRule.TEXTURE_EMPTY.broken(size, texture.mipLevelCount());
        }
        boolean is3d = texture.dimension() == TextureDimension.D3;
        Limit side = switch (texture.dimension()) {
            case D1 -> Limit.MAX_TEXTURE_DIMENSION_1D;
            case D2 -> Limit.MAX_TEXTURE_DIMENSION_2D;
            case D3 -> Limit.MAX_TEXTURE_DIMENSION_3D;
        };
        context.checkLimit("The texture's width", size.width(), side);
        context.checkLimit("The texture's height", size.height(), side);
        context.checkLimit(
                "The texture's depthOrArrayLayers",
                size.depthOrArrayLayers(),
                is3d ? side : Limit.MAX_TEXTURE_ARRAY_LAYERS);
        if (size.width() % texture.format().blockWidth() != 0
                || size.height() % texture.format().blockHeight() != 0) {
            throw TextureRule.TEXTURE_BLOCK_SIZE.broken(size, texture.format());
        }
        long longest = Math.max(Math.max(size.width(), size.height()), is3d ? size.depthOrArrayLayers() : 1);
        int mostLevels =
                texture.dimension() == TextureDimension.D1 ? 1 : Long.SIZE - Long.numberOfLeadingZeros(longest);
        if (texture.mipLevelCount() > mostLevels) {
            throw TextureRule.TEXTURE_MIP_COUNT.broken(texture.mipLevelCount(), size, mostLevels);
        }
    }

    private static void checkShape(TextureDescriptor texture) {
        if (texture.dimension() == TextureDimension.D2) {
            return;
        }
        boolean is1d = texture.dimension() == TextureDimension.D1;
        Function<String, Violation> cannotHave = what -> TextureRule.TEXTURE_SHAPE.broken(texture.dimension(), what);
        refuse(
                is1d && (texture.size().height() > 1 || texture.size().depthOrArrayLayers() > 1),
                "a height or depth over 1",
                cannotHave);
        refuse(
                is1d && (texture.usage() & TextureUsage.RENDER_ATTACHMENT) != 0,
                "the usage RENDER_ATTACHMENT",
                cannotHave);
        refuse(texture.sampleCount() > 1, "several samples", cannotHave);
        refuse(
                !texture.format().isColor() || texture.format().isCompressed(),
                "a depth, stencil or compressed format",
                cannotHave);
    }

    private static void checkMultisampled(DeviceContext context, TextureDescriptor texture) {
        Function<String, Violation> cannotHave = what -> TextureRule.TEXTURE_MULTISAMPLED.broken(what);
        refuseSeveralSubresources(texture, cannotHave);
        refuse((texture.usage() & TextureUsage.STORAGE_BINDING) != 0, "the usage STORAGE_BINDING", cannotHave);
        refuse(
                (texture.usage() & TextureUsage.RENDER_ATTACHMENT) == 0,
                "a usage without RENDER_ATTACHMENT",
                cannotHave);
        checkAbility(texture.format().canMultisample(context.features()), texture.format(), "with several samples");
    }

    private static void checkTransient(TextureDescriptor texture) {
        Function<String, Violation> cannotHave = what -> TextureRule.TEXTURE_TRANSIENT.broken(what);
        refuse(
                texture.usage() != (TextureUsage.TRANSIENT_ATTACHMENT | TextureUsage.RENDER_ATTACHMENT),
                "a usage other than with RENDER_ATTACHMENT",
                cannotHave);
        refuse(!texture.viewFormats().isEmpty(), "viewFormats", cannotHave);
        refuse(texture.dimension() != TextureDimension.D2, "a dimension other than 2d", cannotHave);
        refuseSeveralSubresources(texture, cannotHave);
    }

    private static void refuseSeveralSubresources(TextureDescriptor texture, Function<String, Violation> cannotHave) {
        refuse(texture.mipLevelCount() > 1, "several mip levels", cannotHave);
        refuse(texture.size().depthOrArrayLayers() > 1, "several layers", cannotHave);
    }

    private static void refuse(boolean has, String what, Function<String, Violation> cannotHave) {
        if (has) {
            throw cannotHave.apply(what);
        }
    }
}
