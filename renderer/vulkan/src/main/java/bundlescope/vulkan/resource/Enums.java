package bundlescope.vulkan.resource;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.webgpu.type.AddressMode;
import bundlescope.webgpu.type.BlendFactor;
import bundlescope.webgpu.type.BlendOperation;
import bundlescope.webgpu.type.CompareFunction;
import bundlescope.webgpu.type.CullMode;
import bundlescope.webgpu.type.FilterMode;
import bundlescope.webgpu.type.FrontFace;
import bundlescope.webgpu.type.IndexFormat;
import bundlescope.webgpu.type.LoadOp;
import bundlescope.webgpu.type.MipmapFilterMode;
import bundlescope.webgpu.type.PrimitiveTopology;
import bundlescope.webgpu.type.QueryType;
import bundlescope.webgpu.type.StencilOperation;
import bundlescope.webgpu.type.StoreOp;
import bundlescope.webgpu.type.TextureDimension;
import bundlescope.webgpu.type.TextureViewDimension;
import bundlescope.webgpu.type.VertexFormat;
import bundlescope.webgpu.type.VertexStepMode;

/// Vulkan's numbers for WebGPU's enums.
public final class Enums {
    private Enums() {}

    public static int vk(VertexFormat value) {
        return switch (value) {
            case UINT8 -> VK_FORMAT_R8_UINT;
            case UINT8X2 -> VK_FORMAT_R8G8_UINT;
            case UINT8X4 -> VK_FORMAT_R8G8B8A8_UINT;
            case UINT16 -> VK_FORMAT_R16_UINT;
            case UINT16X2 -> VK_FORMAT_R16G16_UINT;
            case UINT16X4 -> VK_FORMAT_R16G16B16A16_UINT;
            case UINT32 -> VK_FORMAT_R32_UINT;
            case UINT32X2 -> VK_FORMAT_R32G32_UINT;
            case UINT32X3 -> VK_FORMAT_R32G32B32_UINT;
            case UINT32X4 -> VK_FORMAT_R32G32B32A32_UINT;
            case SINT8 -> VK_FORMAT_R8_SINT;
            case SINT8X2 -> VK_FORMAT_R8G8_SINT;
            case SINT8X4 -> VK_FORMAT_R8G8B8A8_SINT;
            case SINT16 -> VK_FORMAT_R16_SINT;
            case SINT16X2 -> VK_FORMAT_R16G16_SINT;
            case SINT16X4 -> VK_FORMAT_R16G16B16A16_SINT;
            case SINT32 -> VK_FORMAT_R32_SINT;
            case SINT32X2 -> VK_FORMAT_R32G32_SINT;
            case SINT32X3 -> VK_FORMAT_R32G32B32_SINT;
            case SINT32X4 -> VK_FORMAT_R32G32B32A32_SINT;
            case UNORM8 -> VK_FORMAT_R8_UNORM;
            case UNORM8X2 -> VK_FORMAT_R8G8_UNORM;
            case UNORM8X4 -> VK_FORMAT_R8G8B8A8_UNORM;
            case UNORM16 -> VK_FORMAT_R16_UNORM;
            case UNORM16X2 -> VK_FORMAT_R16G16_UNORM;
            case UNORM16X4 -> VK_FORMAT_R16G16B16A16_UNORM;
            case SNORM8 -> VK_FORMAT_R8_SNORM;
            case SNORM8X2 -> VK_FORMAT_R8G8_SNORM;
            case SNORM8X4 -> VK_FORMAT_R8G8B8A8_SNORM;
            case SNORM16 -> VK_FORMAT_R16_SNORM;
            case SNORM16X2 -> VK_FORMAT_R16G16_SNORM;
            case SNORM16X4 -> VK_FORMAT_R16G16B16A16_SNORM;
            case FLOAT16 -> VK_FORMAT_R16_SFLOAT;
            case FLOAT16X2 -> VK_FORMAT_R16G16_SFLOAT;
            case FLOAT16X4 -> VK_FORMAT_R16G16B16A16_SFLOAT;
            case FLOAT32 -> VK_FORMAT_R32_SFLOAT;
            case FLOAT32X2 -> VK_FORMAT_R32G32_SFLOAT;
            case FLOAT32X3 -> VK_FORMAT_R32G32B32_SFLOAT;
            case FLOAT32X4 -> VK_FORMAT_R32G32B32A32_SFLOAT;
            case UNORM10_10_10_2 -> VK_FORMAT_A2B10G10R10_UNORM_PACK32;
            case SNORM10_10_10_2 -> VK_FORMAT_A2B10G10R10_SNORM_PACK32;
            case UNORM8X4_BGRA -> VK_FORMAT_B8G8R8A8_UNORM;
        };
    }

    public static int vk(CompareFunction value) {
        return switch (value) {
            case NEVER -> VK_COMPARE_OP_NEVER;
            case LESS -> VK_COMPARE_OP_LESS;
            case EQUAL -> VK_COMPARE_OP_EQUAL;
            case LESS_EQUAL -> VK_COMPARE_OP_LESS_OR_EQUAL;
            case GREATER -> VK_COMPARE_OP_GREATER;
            case NOT_EQUAL -> VK_COMPARE_OP_NOT_EQUAL;
            case GREATER_EQUAL -> VK_COMPARE_OP_GREATER_OR_EQUAL;
            case ALWAYS -> VK_COMPARE_OP_ALWAYS;
        };
    }

    public static int vk(BlendOperation value) {
        return switch (value) {
            case ADD -> VK_BLEND_OP_ADD;
            case SUBTRACT -> VK_BLEND_OP_SUBTRACT;
            case REVERSE_SUBTRACT -> VK_BLEND_OP_REVERSE_SUBTRACT;
            case MIN -> VK_BLEND_OP_MIN;
            case MAX -> VK_BLEND_OP_MAX;
        };
    }

    public static int vk(BlendFactor value) {
        return switch (value) {
            case ZERO -> VK_BLEND_FACTOR_ZERO;
            case ONE -> VK_BLEND_FACTOR_ONE;
            case SRC -> VK_BLEND_FACTOR_SRC_COLOR;
            case ONE_MINUS_SRC -> VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR;
            case SRC_ALPHA -> VK_BLEND_FACTOR_SRC_ALPHA;
            case ONE_MINUS_SRC_ALPHA -> VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
            case DST -> VK_BLEND_FACTOR_DST_COLOR;
            case ONE_MINUS_DST -> VK_BLEND_FACTOR_ONE_MINUS_DST_COLOR;
            case DST_ALPHA -> VK_BLEND_FACTOR_DST_ALPHA;
            case ONE_MINUS_DST_ALPHA -> VK_BLEND_FACTOR_ONE_MINUS_DST_ALPHA;
            case SRC_ALPHA_SATURATED -> VK_BLEND_FACTOR_SRC_ALPHA_SATURATE;
            case CONSTANT -> VK_BLEND_FACTOR_CONSTANT_COLOR;
            case ONE_MINUS_CONSTANT -> VK_BLEND_FACTOR_ONE_MINUS_CONSTANT_COLOR;
            case SRC1 -> VK_BLEND_FACTOR_SRC1_COLOR;
            case ONE_MINUS_SRC1 -> VK_BLEND_FACTOR_ONE_MINUS_SRC1_COLOR;
            case SRC1_ALPHA -> VK_BLEND_FACTOR_SRC1_ALPHA;
            case ONE_MINUS_SRC1_ALPHA -> VK_BLEND_FACTOR_ONE_MINUS_SRC1_ALPHA;
        };
    }

    public static int vk(StencilOperation value) {
        return switch (value) {
            case KEEP -> VK_STENCIL_OP_KEEP;
            case ZERO -> VK_STENCIL_OP_ZERO;
            case REPLACE -> VK_STENCIL_OP_REPLACE;
            case INVERT -> VK_STENCIL_OP_INVERT;
            case INCREMENT_CLAMP -> VK_STENCIL_OP_INCREMENT_AND_CLAMP;
            case DECREMENT_CLAMP -> VK_STENCIL_OP_DECREMENT_AND_CLAMP;
            case INCREMENT_WRAP -> VK_STENCIL_OP_INCREMENT_AND_WRAP;
            case DECREMENT_WRAP -> VK_STENCIL_OP_DECREMENT_AND_WRAP;
        };
    }

    public static int vk(PrimitiveTopology value) {
        return switch (value) {
            case POINT_LIST -> VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
            case LINE_LIST -> VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
            case LINE_STRIP -> VK_PRIMITIVE_TOPOLOGY_LINE_STRIP;
            case TRIANGLE_LIST -> VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
            case TRIANGLE_STRIP -> VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP;
        };
    }

    public static int vk(CullMode value) {
        return switch (value) {
            case NONE -> VK_CULL_MODE_NONE;
            case FRONT -> VK_CULL_MODE_FRONT_BIT;
            case BACK -> VK_CULL_MODE_BACK_BIT;
        };
    }

    public static int vk(FrontFace value) {
        return switch (value) {
            case CCW -> VK_FRONT_FACE_COUNTER_CLOCKWISE;
            case CW -> VK_FRONT_FACE_CLOCKWISE;
        };
    }

    public static int vk(VertexStepMode value) {
        return switch (value) {
            case VERTEX -> VK_VERTEX_INPUT_RATE_VERTEX;
            case INSTANCE -> VK_VERTEX_INPUT_RATE_INSTANCE;
        };
    }

    public static int vk(IndexFormat value) {
        return switch (value) {
            case UINT16 -> VK_INDEX_TYPE_UINT16;
            case UINT32 -> VK_INDEX_TYPE_UINT32;
        };
    }

    public static int vk(AddressMode value) {
        return switch (value) {
            case CLAMP_TO_EDGE -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
            case REPEAT -> VK_SAMPLER_ADDRESS_MODE_REPEAT;
            case MIRROR_REPEAT -> VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
        };
    }

    public static int vk(FilterMode value) {
        return switch (value) {
            case NEAREST -> VK_FILTER_NEAREST;
            case LINEAR -> VK_FILTER_LINEAR;
        };
    }

    public static int vk(MipmapFilterMode value) {
        return switch (value) {
            case NEAREST -> VK_SAMPLER_MIPMAP_MODE_NEAREST;
            case LINEAR -> VK_SAMPLER_MIPMAP_MODE_LINEAR;
        };
    }

    public static int vk(TextureDimension value) {
        return switch (value) {
            case D1 -> VK_IMAGE_TYPE_1D;
            case D2 -> VK_IMAGE_TYPE_2D;
            case D3 -> VK_IMAGE_TYPE_3D;
        };
    }

    public static int vk(TextureViewDimension value) {
        return switch (value) {
            case D1 -> VK_IMAGE_VIEW_TYPE_1D;
            case D2 -> VK_IMAGE_VIEW_TYPE_2D;
            case D2_ARRAY -> VK_IMAGE_VIEW_TYPE_2D_ARRAY;
            case CUBE -> VK_IMAGE_VIEW_TYPE_CUBE;
            case CUBE_ARRAY -> VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
            case D3 -> VK_IMAGE_VIEW_TYPE_3D;
        };
    }

    public static int vk(LoadOp value) {
        return switch (value) {
            case LOAD -> VK_ATTACHMENT_LOAD_OP_LOAD;
            case CLEAR -> VK_ATTACHMENT_LOAD_OP_CLEAR;
        };
    }

    public static int vk(StoreOp value) {
        return switch (value) {
            case STORE -> VK_ATTACHMENT_STORE_OP_STORE;
            case DISCARD -> VK_ATTACHMENT_STORE_OP_DONT_CARE;
        };
    }

    public static int vk(QueryType value) {
        return switch (value) {
            case OCCLUSION -> VK_QUERY_TYPE_OCCLUSION;
            case TIMESTAMP -> VK_QUERY_TYPE_TIMESTAMP;
        };
    }
}
