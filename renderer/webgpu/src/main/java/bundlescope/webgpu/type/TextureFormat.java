package bundlescope.webgpu.type;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The texture formats, one row each, with what a device can do with them.
public enum TextureFormat implements IdlEnum {
    R8UNORM(TextureSampleType.FLOAT, 1, 1, Can.BLENDED_TARGET),
    R8SNORM(TextureSampleType.FLOAT, 1, 1, 0),
    R8UINT(TextureSampleType.UINT, 1, 1, Can.RENDER | Can.MULTISAMPLE),
    R8SINT(TextureSampleType.SINT, 1, 1, Can.RENDER | Can.MULTISAMPLE),
    R16UNORM(FeatureName.TEXTURE_FORMATS_TIER1, 1, 2, 1, 1),
    R16SNORM(FeatureName.TEXTURE_FORMATS_TIER1, 1, 2, 1, 1),
    R16UINT(TextureSampleType.UINT, 1, 2, Can.RENDER | Can.MULTISAMPLE),
    R16SINT(TextureSampleType.SINT, 1, 2, Can.RENDER | Can.MULTISAMPLE),
    R16FLOAT(TextureSampleType.FLOAT, 1, 2, Can.BLENDED_TARGET),
    RG8UNORM(TextureSampleType.FLOAT, 2, 2, Can.BLENDED_TARGET),
    RG8SNORM(TextureSampleType.FLOAT, 2, 2, 0),
    RG8UINT(TextureSampleType.UINT, 2, 2, Can.RENDER | Can.MULTISAMPLE),
    RG8SINT(TextureSampleType.SINT, 2, 2, Can.RENDER | Can.MULTISAMPLE),
    R32UINT(TextureSampleType.UINT, 1, 4, Can.RENDER | Can.STORAGE | Can.READ_WRITE),
    R32SINT(TextureSampleType.SINT, 1, 4, Can.RENDER | Can.STORAGE | Can.READ_WRITE),
    R32FLOAT(TextureSampleType.UNFILTERABLE_FLOAT, 1, 4, Can.RENDER | Can.MULTISAMPLE | Can.STORAGE | Can.READ_WRITE),
    RG16UNORM(FeatureName.TEXTURE_FORMATS_TIER1, 2, 4, 1, 1),
    RG16SNORM(FeatureName.TEXTURE_FORMATS_TIER1, 2, 4, 1, 1),
    RG16UINT(TextureSampleType.UINT, 2, 4, Can.RENDER | Can.MULTISAMPLE),
    RG16SINT(TextureSampleType.SINT, 2, 4, Can.RENDER | Can.MULTISAMPLE),
    RG16FLOAT(TextureSampleType.FLOAT, 2, 4, Can.BLENDED_TARGET),
    RGBA8UNORM(TextureSampleType.FLOAT, 4, 4, Can.BLENDED_TARGET | Can.STORAGE),
    RGBA8UNORM_SRGB(TextureSampleType.FLOAT, 4, 4, Can.BLENDED_TARGET),
    RGBA8SNORM(TextureSampleType.FLOAT, 4, 4, Can.STORAGE),
    RGBA8UINT(TextureSampleType.UINT, 4, 4, Can.RENDER | Can.MULTISAMPLE | Can.STORAGE),
    RGBA8SINT(TextureSampleType.SINT, 4, 4, Can.RENDER | Can.MULTISAMPLE | Can.STORAGE),
    BGRA8UNORM(TextureSampleType.FLOAT, 4, 4, Can.BLENDED_TARGET),
    BGRA8UNORM_SRGB(TextureSampleType.FLOAT, 4, 4, Can.BLENDED_TARGET),
    RGB9E5UFLOAT(TextureSampleType.FLOAT, 3, 4, 0),
    RGB10A2UINT(TextureSampleType.UINT, 4, 4, Can.RENDER | Can.MULTISAMPLE),
    RGB10A2UNORM(TextureSampleType.FLOAT, 4, 4, Can.BLENDED_TARGET),
    RG11B10UFLOAT(TextureSampleType.FLOAT, 3, 4, 0),
    RG32UINT(TextureSampleType.UINT, 2, 8, Can.RENDER | Can.STORAGE),
    RG32SINT(TextureSampleType.SINT, 2, 8, Can.RENDER | Can.STORAGE),
    RG32FLOAT(TextureSampleType.UNFILTERABLE_FLOAT, 2, 8, Can.RENDER | Can.STORAGE),
    RGBA16UNORM(FeatureName.TEXTURE_FORMATS_TIER1, 4, 8, 1, 1),
    RGBA16SNORM(FeatureName.TEXTURE_FORMATS_TIER1, 4, 8, 1, 1),
    RGBA16UINT(TextureSampleType.UINT, 4, 8, Can.RENDER | Can.MULTISAMPLE | Can.STORAGE),
    RGBA16SINT(TextureSampleType.SINT, 4, 8, Can.RENDER | Can.MULTISAMPLE | Can.STORAGE),
    RGBA16FLOAT(TextureSampleType.FLOAT, 4, 8, Can.BLENDED_TARGET | Can.STORAGE),
    RGBA32UINT(TextureSampleType.UINT, 4, 16, Can.RENDER | Can.STORAGE),
    RGBA32SINT(TextureSampleType.SINT, 4, 16, Can.RENDER | Can.STORAGE),
    RGBA32FLOAT(TextureSampleType.UNFILTERABLE_FLOAT, 4, 16, Can.RENDER | Can.STORAGE),
    STENCIL8(Aspects.STENCIL, 1, null),
    DEPTH16UNORM(Aspects.DEPTH, 2, null),
    DEPTH24PLUS(Aspects.DEPTH, 4, null),
    DEPTH24PLUS_STENCIL8(Aspects.DEPTH | Aspects.STENCIL, 4, null),
    DEPTH32FLOAT(Aspects.DEPTH, 4, null),
    DEPTH32FLOAT_STENCIL8(Aspects.DEPTH | Aspects.STENCIL, 8, FeatureName.DEPTH32FLOAT_STENCIL8),
    BC1_RGBA_UNORM(FeatureName.TEXTURE_COMPRESSION_BC, 4, 8, 4, 4),
    BC1_RGBA_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_BC, 4, 8, 4, 4),
    BC2_RGBA_UNORM(FeatureName.TEXTURE_COMPRESSION_BC, 4, 16, 4, 4),
    BC2_RGBA_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_BC, 4, 16, 4, 4),
    BC3_RGBA_UNORM(FeatureName.TEXTURE_COMPRESSION_BC, 4, 16, 4, 4),
    BC3_RGBA_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_BC, 4, 16, 4, 4),
    BC4_R_UNORM(FeatureName.TEXTURE_COMPRESSION_BC, 1, 8, 4, 4),
    BC4_R_SNORM(FeatureName.TEXTURE_COMPRESSION_BC, 1, 8, 4, 4),
    BC5_RG_UNORM(FeatureName.TEXTURE_COMPRESSION_BC, 2, 16, 4, 4),
    BC5_RG_SNORM(FeatureName.TEXTURE_COMPRESSION_BC, 2, 16, 4, 4),
    BC6H_RGB_UFLOAT(FeatureName.TEXTURE_COMPRESSION_BC, 3, 16, 4, 4),
    BC6H_RGB_FLOAT(FeatureName.TEXTURE_COMPRESSION_BC, 3, 16, 4, 4),
    BC7_RGBA_UNORM(FeatureName.TEXTURE_COMPRESSION_BC, 4, 16, 4, 4),
    BC7_RGBA_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_BC, 4, 16, 4, 4),
    ETC2_RGB8UNORM(FeatureName.TEXTURE_COMPRESSION_ETC2, 3, 8, 4, 4),
    ETC2_RGB8UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ETC2, 3, 8, 4, 4),
    ETC2_RGB8A1UNORM(FeatureName.TEXTURE_COMPRESSION_ETC2, 4, 8, 4, 4),
    ETC2_RGB8A1UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ETC2, 4, 8, 4, 4),
    ETC2_RGBA8UNORM(FeatureName.TEXTURE_COMPRESSION_ETC2, 4, 16, 4, 4),
    ETC2_RGBA8UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ETC2, 4, 16, 4, 4),
    EAC_R11UNORM(FeatureName.TEXTURE_COMPRESSION_ETC2, 1, 8, 4, 4),
    EAC_R11SNORM(FeatureName.TEXTURE_COMPRESSION_ETC2, 1, 8, 4, 4),
    EAC_RG11UNORM(FeatureName.TEXTURE_COMPRESSION_ETC2, 2, 16, 4, 4),
    EAC_RG11SNORM(FeatureName.TEXTURE_COMPRESSION_ETC2, 2, 16, 4, 4),
    ASTC_4X4_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 4, 4),
    ASTC_4X4_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 4, 4),
    ASTC_5X4_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 5, 4),
    ASTC_5X4_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 5, 4),
    ASTC_5X5_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 5, 5),
    ASTC_5X5_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 5, 5),
    ASTC_6X5_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 6, 5),
    ASTC_6X5_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 6, 5),
    ASTC_6X6_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 6, 6),
    ASTC_6X6_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 6, 6),
    ASTC_8X5_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 8, 5),
    ASTC_8X5_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 8, 5),
    ASTC_8X6_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 8, 6),
    ASTC_8X6_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 8, 6),
    ASTC_8X8_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 8, 8),
    ASTC_8X8_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 8, 8),
    ASTC_10X5_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 10, 5),
    ASTC_10X5_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 10, 5),
    ASTC_10X6_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 10, 6),
    ASTC_10X6_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 10, 6),
    ASTC_10X8_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 10, 8),
    ASTC_10X8_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 10, 8),
    ASTC_10X10_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 10, 10),
    ASTC_10X10_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 10, 10),
    ASTC_12X10_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 12, 10),
    ASTC_12X10_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 12, 10),
    ASTC_12X12_UNORM(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 12, 12),
    ASTC_12X12_UNORM_SRGB(FeatureName.TEXTURE_COMPRESSION_ASTC, 4, 16, 12, 12);

    private static final class Can {
        static final int RENDER = 1;
        static final int BLEND = 2;
        static final int MULTISAMPLE = 4;
        static final int RESOLVE = 8;
        static final int STORAGE = 16;
        static final int READ_WRITE = 32;
        static final int BLENDED_TARGET = RENDER | BLEND | MULTISAMPLE | RESOLVE;
    }

    private final TextureSampleType sampleType;
    private final int aspects;
    private final int components;
    private final int blockBytes;
    private final int blockWidth;
    private final int blockHeight;
    private final int abilities;
    private final @Nullable FeatureName feature;

    /// A colour format that every device has.
    TextureFormat(TextureSampleType sampleType, int components, int bytes, int abilities) {
        this(sampleType, Aspects.COLOR, components, bytes, 1, 1, abilities, null);
    }

    /// A colour format that a feature brings, for sampling.
    TextureFormat(FeatureName feature, int components, int blockBytes, int blockWidth, int blockHeight) {
        this(TextureSampleType.FLOAT, Aspects.COLOR, components, blockBytes, blockWidth, blockHeight, 0, feature);
    }

    /// A depth or stencil format.
    TextureFormat(int aspects, int bytes, @Nullable FeatureName feature) {
        this(
                aspects == Aspects.STENCIL ? TextureSampleType.UINT : TextureSampleType.DEPTH,
                aspects,
                1,
                bytes,
                1,
                1,
                Can.RENDER | Can.MULTISAMPLE,
                feature);
    }

    TextureFormat(
            TextureSampleType sampleType,
            int aspects,
            int components,
            int blockBytes,
            int blockWidth,
            int blockHeight,
            int abilities,
            @Nullable FeatureName feature) {
        this.sampleType = sampleType;
        this.aspects = aspects;
        this.components = components;
        this.blockBytes = blockBytes;
        this.blockWidth = blockWidth;
        this.blockHeight = blockHeight;
        this.abilities = abilities;
        this.feature = feature;
    }

    /// What sampling gives with no optional feature. For a combined format, that of its depth.
    public TextureSampleType sampleType() {
        return sampleType;
    }

    /// The bits of [Aspects] that it has.
    public int aspects() {
        return aspects;
    }

    public int components() {
        return components;
    }

    /// The bytes of a texel, or of a compressed block. For a combined format, ask [#aspectFormat].
    public int blockBytes() {
        return blockBytes;
    }

    public int blockWidth() {
        return blockWidth;
    }

    public int blockHeight() {
        return blockHeight;
    }

    public @Nullable FeatureName requiredFeature() {
        return feature;
    }

    public boolean isColor() {
        return aspects == Aspects.COLOR;
    }

    public boolean hasDepth() {
        return (aspects & Aspects.DEPTH) != 0;
    }

    public boolean hasStencil() {
        return (aspects & Aspects.STENCIL) != 0;
    }

    public boolean isCompressed() {
        return blockWidth > 1;
    }

    public boolean isSrgb() {
        return name().endsWith("_SRGB");
    }

    /// This format without its sRGB encoding. Formats that agree in it can view and copy each other.
    public TextureFormat withoutSrgb() {
        // Each sRGB row follows its linear twin.
        return isSrgb() ? values()[ordinal() - 1] : this;
    }

    /// The format of one aspect alone, or null if this format lacks it.
    public @Nullable TextureFormat aspectFormat(TextureAspect aspect) {
        if (aspect == TextureAspect.ALL) {
            return this;
        }
        if (Aspects.of(this, aspect) == 0) {
            return null;
        }
        if (aspect == TextureAspect.STENCIL_ONLY) {
            return STENCIL8;
        }
        return switch (this) {
            case DEPTH24PLUS_STENCIL8 -> DEPTH24PLUS;
            case DEPTH32FLOAT_STENCIL8 -> DEPTH32FLOAT;
            default -> this;
        };
    }

    public boolean isRenderable(Set<FeatureName> features) {
        return can(Can.RENDER, features);
    }

    public boolean isBlendable(Set<FeatureName> features) {
        return can(Can.BLEND, features);
    }

    public boolean canMultisample(Set<FeatureName> features) {
        return can(Can.MULTISAMPLE, features);
    }

    public boolean canResolve(Set<FeatureName> features) {
        return can(Can.RESOLVE, features);
    }

    public boolean canStore(StorageTextureAccess access, Set<FeatureName> features) {
        if (this == BGRA8UNORM) {
            return access == StorageTextureAccess.WRITE_ONLY && features.contains(FeatureName.BGRA8UNORM_STORAGE);
        }
        return can(access == StorageTextureAccess.READ_WRITE ? Can.READ_WRITE : Can.STORAGE, features);
    }

    /// Whether a view of this format fits a binding of that sample type.
    public boolean canSampleAs(TextureSampleType wanted, Set<FeatureName> features) {
        return switch (wanted) {
            case FLOAT ->
                sampleType == wanted
                        || (sampleType == TextureSampleType.UNFILTERABLE_FLOAT
                                && features.contains(FeatureName.FLOAT32_FILTERABLE));
            case UNFILTERABLE_FLOAT -> sampleType != TextureSampleType.UINT && sampleType != TextureSampleType.SINT;
            case DEPTH, SINT, UINT -> sampleType == wanted;
        };
    }

    /// What a colour attachment counts towards `maxColorAttachmentBytesPerSample`.
    public int renderTargetCost() {
        boolean isWidened = isPacked() || (components == 4 && blockBytes == 4 && sampleType == TextureSampleType.FLOAT);
        return isWidened ? 8 : blockBytes;
    }

    public int renderTargetAlignment() {
        return isPacked() ? 4 : blockBytes / components;
    }

    private boolean isPacked() {
        return compareTo(RGB9E5UFLOAT) >= 0 && compareTo(RG11B10UFLOAT) <= 0;
    }

    private boolean can(int ability, Set<FeatureName> features) {
        boolean isUnlocked = this == RG11B10UFLOAT && features.contains(FeatureName.RG11B10UFLOAT_RENDERABLE);
        return ((isUnlocked ? Can.BLENDED_TARGET : abilities) & ability) != 0;
    }
}
