package bundlescope.wgsl.spirv.emit;

import bundlescope.wgsl.reflect.TextureDimension;
import bundlescope.wgsl.spirv.binary.Capability;
import bundlescope.wgsl.spirv.binary.ModuleBuilder;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.types.TexelFormat;
import bundlescope.wgsl.types.TextureType;
import java.util.EnumSet;
import java.util.Set;

/// Texture types as SPIR-V image types.
final class ImageTypes {
    private static final int SAMPLED = 1;
    private static final int STORAGE = 2;
    private static final int NOT_DEPTH = 0;
    private static final int UNKNOWN_FORMAT = 0;

    /// The formats that every device has for storage images.
    private static final Set<TexelFormat> BASIC_FORMATS = EnumSet.of(
            TexelFormat.RGBA8UNORM,
            TexelFormat.RGBA8SNORM,
            TexelFormat.RGBA8UINT,
            TexelFormat.RGBA8SINT,
            TexelFormat.RGBA16UINT,
            TexelFormat.RGBA16SINT,
            TexelFormat.RGBA16FLOAT,
            TexelFormat.R32UINT,
            TexelFormat.R32SINT,
            TexelFormat.R32FLOAT,
            TexelFormat.RGBA32UINT,
            TexelFormat.RGBA32SINT,
            TexelFormat.RGBA32FLOAT);

    private ImageTypes() {}

    static int declare(ModuleBuilder module, TextureType texture, int channelType) {
        TextureDimension dimension = texture.dimension();
        boolean isStorage = texture instanceof TextureType.Storage;
        if (dimension == TextureDimension.D1) {
            module.require(isStorage ? Capability.IMAGE_1D : Capability.SAMPLED_1D);
        } else if (dimension == TextureDimension.CUBE_ARRAY) {
            module.require(Capability.SAMPLED_CUBE_ARRAY);
        }
        // Vulkan ignores the depth operand: a comparison is chosen by the instruction.
        return module.type(
                Op.TYPE_IMAGE,
                channelType,
                dim(dimension),
                NOT_DEPTH,
                dimension.isArrayed() ? 1 : 0,
                texture.multisampled() ? 1 : 0,
                isStorage ? STORAGE : SAMPLED,
                texture instanceof TextureType.Storage storage ? requireFormat(module, storage) : UNKNOWN_FORMAT);
    }

    private static int requireFormat(ModuleBuilder module, TextureType.Storage storage) {
        int format = format(storage.format());
        if (format == UNKNOWN_FORMAT) {
            if (storage.access().canRead()) {
                module.require(Capability.STORAGE_IMAGE_READ_WITHOUT_FORMAT);
            }
            if (storage.access().canWrite()) {
                module.require(Capability.STORAGE_IMAGE_WRITE_WITHOUT_FORMAT);
            }
        } else if (!BASIC_FORMATS.contains(storage.format())) {
            module.require(Capability.STORAGE_IMAGE_EXTENDED_FORMATS);
        }
        return format;
    }

    private static int dim(TextureDimension dimension) {
        return switch (dimension) {
            case D1 -> 0;
            case D2, D2_ARRAY -> 1;
            case D3 -> 2;
            case CUBE, CUBE_ARRAY -> 3;
        };
    }

    private static int format(TexelFormat format) {
        return switch (format) {
            case BGRA8UNORM -> UNKNOWN_FORMAT;
            case RGBA32FLOAT -> 1;
            case RGBA16FLOAT -> 2;
            case R32FLOAT -> 3;
            case RGBA8UNORM -> 4;
            case RGBA8SNORM -> 5;
            case RG32FLOAT -> 6;
            case RG16FLOAT -> 7;
            case RG11B10UFLOAT -> 8;
            case R16FLOAT -> 9;
            case RGBA16UNORM -> 10;
            case RGB10A2UNORM -> 11;
            case RG16UNORM -> 12;
            case RG8UNORM -> 13;
            case R16UNORM -> 14;
            case R8UNORM -> 15;
            case RGBA16SNORM -> 16;
            case RG16SNORM -> 17;
            case RG8SNORM -> 18;
            case R16SNORM -> 19;
            case R8SNORM -> 20;
            case RGBA32SINT -> 21;
            case RGBA16SINT -> 22;
            case RGBA8SINT -> 23;
            case R32SINT -> 24;
            case RG32SINT -> 25;
            case RG16SINT -> 26;
            case RG8SINT -> 27;
            case R16SINT -> 28;
            case R8SINT -> 29;
            case RGBA32UINT -> 30;
            case RGBA16UINT -> 31;
            case RGBA8UINT -> 32;
            case R32UINT -> 33;
            case RGB10A2UINT -> 34;
            case RG32UINT -> 35;
            case RG16UINT -> 36;
            case RG8UINT -> 37;
            case R16UINT -> 38;
            case R8UINT -> 39;
        };
    }
}
