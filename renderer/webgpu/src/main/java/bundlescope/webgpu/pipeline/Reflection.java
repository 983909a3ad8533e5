package bundlescope.webgpu.pipeline;

import bundlescope.webgpu.descriptor.BindingLayout;
import bundlescope.webgpu.descriptor.BufferBindingLayout;
import bundlescope.webgpu.descriptor.ExternalTextureBindingLayout;
import bundlescope.webgpu.descriptor.SamplerBindingLayout;
import bundlescope.webgpu.descriptor.StorageTextureBindingLayout;
import bundlescope.webgpu.descriptor.TextureBindingLayout;
import bundlescope.webgpu.type.BufferBindingType;
import bundlescope.webgpu.type.IdlEnum;
import bundlescope.webgpu.type.SamplerBindingType;
import bundlescope.webgpu.type.ShaderStage;
import bundlescope.webgpu.type.StorageTextureAccess;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureSampleType;
import bundlescope.webgpu.type.TextureViewDimension;
import bundlescope.wgsl.reflect.Binding;
import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.reflect.Resource;
import bundlescope.wgsl.reflect.Stage;
import bundlescope.wgsl.reflect.Varying;
import java.util.Locale;

/// Says in WebGPU's terms what the WGSL compiler says of a shader.
final class Reflection {
    private Reflection() {}

    static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static long flagOf(Stage stage) {
        return switch (stage) {
            case VERTEX -> ShaderStage.VERTEX;
            case FRAGMENT -> ShaderStage.FRAGMENT;
            case COMPUTE -> ShaderStage.COMPUTE;
        };
    }

    static String typeOf(Varying varying) {
        String scalar = nameOf(varying.scalar());
        return varying.components() == 1 ? scalar : "vec" + varying.components() + "<" + scalar + ">";
    }

    /// The kind of number, as a texture's sample type names it.
    static TextureSampleType kindOf(Varying varying) {
        return switch (varying.scalar()) {
            case F32, F16 -> TextureSampleType.FLOAT;
            case I32 -> TextureSampleType.SINT;
            case U32 -> TextureSampleType.UINT;
        };
    }

    /// The entry that an `"auto"` layout has for a resource.
    static BindingLayout layoutOf(Binding binding, EntryPoint user) {
        return switch (binding.resource()) {
            case Resource.UniformBuffer buffer ->
                new BufferBindingLayout(BufferBindingType.UNIFORM, false, buffer.minSize());
            case Resource.StorageBuffer buffer ->
                new BufferBindingLayout(
                        buffer.writable() ? BufferBindingType.STORAGE : BufferBindingType.READ_ONLY_STORAGE,
                        false,
                        buffer.minSize());
            case Resource.Sampler sampler ->
                new SamplerBindingLayout(
                        sampler.comparison() ? SamplerBindingType.COMPARISON : SamplerBindingType.FILTERING);
            case Resource.Texture texture -> {
                boolean isSampled = user.samplings().stream()
                        .anyMatch(sampling -> sampling.texture().equals(binding));
                TextureSampleType type = switch (texture.kind()) {
                    case FLOAT -> isSampled ? TextureSampleType.FLOAT : TextureSampleType.UNFILTERABLE_FLOAT;
                    case SINT -> TextureSampleType.SINT;
                    case UINT -> TextureSampleType.UINT;
                    case DEPTH -> TextureSampleType.DEPTH;
                };
                yield new TextureBindingLayout(
                        type, TextureViewDimension.valueOf(texture.dimension().name()), texture.multisampled());
            }
            case Resource.StorageTexture texture -> {
                StorageTextureAccess access = switch (texture.access()) {
                    case READ -> StorageTextureAccess.READ_ONLY;
                    case WRITE -> StorageTextureAccess.WRITE_ONLY;
                    case READ_WRITE -> StorageTextureAccess.READ_WRITE;
                };
                yield new StorageTextureBindingLayout(
                        access,
                        IdlEnum.find(TextureFormat.class, texture.format()).orElseThrow(),
                        TextureViewDimension.valueOf(texture.dimension().name()));
            }
            case Resource.ExternalTexture _ -> new ExternalTextureBindingLayout();
        };
    }

    static String describe(BindingLayout layout) {
        return switch (layout) {
            case BufferBindingLayout buffer ->
                "a " + buffer.type().idlName() + " buffer"
                        + (buffer.minBindingSize() == 0 ? "" : " of at least " + buffer.minBindingSize() + " bytes");
            case SamplerBindingLayout sampler -> "a " + sampler.type().idlName() + " sampler";
            case TextureBindingLayout texture ->
                "a " + (texture.multisampled() ? "multisampled " : "")
                        + texture.viewDimension().idlName() + " texture of "
                        + texture.sampleType().idlName();
            case StorageTextureBindingLayout texture ->
                "a " + texture.access().idlName() + " "
                        + texture.viewDimension().idlName() + " storage texture of "
                        + texture.format().idlName();
            case ExternalTextureBindingLayout _ -> "an external texture";
        };
    }
}
