package bundlescope.vulkan.resource;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.device.PhysicalDevice;
import bundlescope.webgpu.type.TextureFormat;
import org.jspecify.annotations.Nullable;

/// The `VkFormat` of each texture format on one device.
///
/// @param depthStencil what stands for `depth24plus-stencil8`, as a device need only have one of Vulkan's two
/// @param stencil what stands for the stencil-only format, which may bring an unused depth aspect along
public record Formats(int depthStencil, int stencil) {
    public static Formats of(PhysicalDevice device) {
        int usable = VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT;
        int combined = device.supports(VK_FORMAT_D32_SFLOAT_S8_UINT, usable)
                ? VK_FORMAT_D32_SFLOAT_S8_UINT
                : VK_FORMAT_D24_UNORM_S8_UINT;
        return new Formats(combined, device.supports(VK_FORMAT_S8_UINT, usable) ? VK_FORMAT_S8_UINT : combined);
    }

    /// The format, or `VK_FORMAT_UNDEFINED` for a hole among attachments.
    public int vk(@Nullable TextureFormat format) {
        return switch (format) {
            case null -> VK_FORMAT_UNDEFINED;
            case R8UNORM -> VK_FORMAT_R8_UNORM;
            case R8SNORM -> VK_FORMAT_R8_SNORM;
            case R8UINT -> VK_FORMAT_R8_UINT;
            case R8SINT -> VK_FORMAT_R8_SINT;
            case R16UINT -> VK_FORMAT_R16_UINT;
            case R16SINT -> VK_FORMAT_R16_SINT;
            case R16FLOAT -> VK_FORMAT_R16_SFLOAT;
            case RG8UNORM -> VK_FORMAT_R8G8_UNORM;
            case RG8SNORM -> VK_FORMAT_R8G8_SNORM;
            case RG8UINT -> VK_FORMAT_R8G8_UINT;
            case RG8SINT -> VK_FORMAT_R8G8_SINT;
            case R32UINT -> VK_FORMAT_R32_UINT;
            case R32SINT -> VK_FORMAT_R32_SINT;
            case R32FLOAT -> VK_FORMAT_R32_SFLOAT;
            case RG16UINT -> VK_FORMAT_R16G16_UINT;
            case RG16SINT -> VK_FORMAT_R16G16_SINT;
            case RG16FLOAT -> VK_FORMAT_R16G16_SFLOAT;
            case RGBA8UNORM -> VK_FORMAT_R8G8B8A8_UNORM;
            case RGBA8UNORM_SRGB -> VK_FORMAT_R8G8B8A8_SRGB;
            case RGBA8SNORM -> VK_FORMAT_R8G8B8A8_SNORM;
            case RGBA8UINT -> VK_FORMAT_R8G8B8A8_UINT;
            case RGBA8SINT -> VK_FORMAT_R8G8B8A8_SINT;
            case BGRA8UNORM -> VK_FORMAT_B8G8R8A8_UNORM;
            case BGRA8UNORM_SRGB -> VK_FORMAT_B8G8R8A8_SRGB;
            case RG32UINT -> VK_FORMAT_R32G32_UINT;
            case RG32SINT -> VK_FORMAT_R32G32_SINT;
            case RG32FLOAT -> VK_FORMAT_R32G32_SFLOAT;
            case RGBA16UINT -> VK_FORMAT_R16G16B16A16_UINT;
            case RGBA16SINT -> VK_FORMAT_R16G16B16A16_SINT;
            case RGBA16FLOAT -> VK_FORMAT_R16G16B16A16_SFLOAT;
            case RGBA32UINT -> VK_FORMAT_R32G32B32A32_UINT;
            case RGBA32SINT -> VK_FORMAT_R32G32B32A32_SINT;
            case RGBA32FLOAT -> VK_FORMAT_R32G32B32A32_SFLOAT;
            case RGB9E5UFLOAT -> VK_FORMAT_E5B9G9R9_UFLOAT_PACK32;
            case RGB10A2UINT -> VK_FORMAT_A2B10G10R10_UINT_PACK32;
            case RGB10A2UNORM -> VK_FORMAT_A2B10G10R10_UNORM_PACK32;
            case RG11B10UFLOAT -> VK_FORMAT_B10G11R11_UFLOAT_PACK32;
            case DEPTH16UNORM -> VK_FORMAT_D16_UNORM;
            case DEPTH24PLUS, DEPTH32FLOAT -> VK_FORMAT_D32_SFLOAT;
            case DEPTH32FLOAT_STENCIL8 -> VK_FORMAT_D32_SFLOAT_S8_UINT;
            case BC1_RGBA_UNORM -> VK_FORMAT_BC1_RGBA_UNORM_BLOCK;
            case BC1_RGBA_UNORM_SRGB -> VK_FORMAT_BC1_RGBA_SRGB_BLOCK;
            case BC2_RGBA_UNORM -> VK_FORMAT_BC2_UNORM_BLOCK;
            case BC2_RGBA_UNORM_SRGB -> VK_FORMAT_BC2_SRGB_BLOCK;
            case BC3_RGBA_UNORM -> VK_FORMAT_BC3_UNORM_BLOCK;
            case BC3_RGBA_UNORM_SRGB -> VK_FORMAT_BC3_SRGB_BLOCK;
            case BC7_RGBA_UNORM -> VK_FORMAT_BC7_UNORM_BLOCK;
            case BC7_RGBA_UNORM_SRGB -> VK_FORMAT_BC7_SRGB_BLOCK;
            case BC4_R_UNORM -> VK_FORMAT_BC4_UNORM_BLOCK;
            case BC4_R_SNORM -> VK_FORMAT_BC4_SNORM_BLOCK;
            case BC5_RG_UNORM -> VK_FORMAT_BC5_UNORM_BLOCK;
            case BC5_RG_SNORM -> VK_FORMAT_BC5_SNORM_BLOCK;
            case BC6H_RGB_UFLOAT -> VK_FORMAT_BC6H_UFLOAT_BLOCK;
            case BC6H_RGB_FLOAT -> VK_FORMAT_BC6H_SFLOAT_BLOCK;
            case DEPTH24PLUS_STENCIL8 -> depthStencil;
            case STENCIL8 -> stencil;
            default -> throw new IllegalArgumentException(format + " needs a feature that is never offered");
        };
    }

    /// All aspects of an image of that format. WebGPU's `Aspects` bits are Vulkan's.
    int imageAspects(TextureFormat format) {
        return vk(format) == depthStencil ? VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT : format.aspects();
    }

    /// The bits of a stencil value that count. NVIDIA's driver does not drop the others itself.
    public static int stencilBits(int value) {
        return value & 0xFF;
    }
}
