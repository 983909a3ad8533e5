package bundlescope.wgsl.reflect;

import bundlescope.wgsl.types.Type;

/// What a [Binding] needs from its bind group entry.
public sealed interface Resource {
    record UniformBuffer(Type type, long minSize) implements Resource {}

    /// `minSize` counts one element of a runtime-sized array.
    record StorageBuffer(Type type, long minSize, boolean writable) implements Resource {}

    record Sampler(boolean comparison) implements Resource {}

    record Texture(TextureDimension dimension, SampledKind kind, boolean multisampled) implements Resource {}

    /// `format` is spelt as in WGSL, which is also its `GPUTextureFormat`.
    record StorageTexture(TextureDimension dimension, String format, Access access) implements Resource {}

    record ExternalTexture() implements Resource {}
}
