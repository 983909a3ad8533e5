package bundlescope.wgsl.check;

import bundlescope.wgsl.reflect.Resource;
import bundlescope.wgsl.reflect.SampledKind;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.types.AddressSpace;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.ReferenceType;
import bundlescope.wgsl.types.SamplerType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.StructType;
import bundlescope.wgsl.types.TextureType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;

/// Describes a variable in the terms of the WebGPU API.
final class Resources {
    private Resources() {}

    /// @param viewedBytes how far into a buffer its views are known to reach
    static Resource of(ReferenceType variable, long viewedBytes) {
        Type store = variable.store();
        long minSize = Math.max(store.size(), viewedBytes);
        return switch (store) {
            case SamplerType sampler -> new Resource.Sampler(sampler.comparison());
            case TextureType.Sampled texture ->
                new Resource.Texture(texture.dimension(), sampledKind(texture.channel()), texture.multisampled());
            case TextureType.Depth texture ->
                new Resource.Texture(texture.dimension(), SampledKind.DEPTH, texture.multisampled());
            case TextureType.Storage texture ->
                new Resource.StorageTexture(texture.dimension(), Words.of(texture.format()), texture.access());
            case TextureType.External _ -> new Resource.ExternalTexture();
            default ->
                variable.space() == AddressSpace.UNIFORM
                        ? new Resource.UniformBuffer(store, minSize)
                        : new Resource.StorageBuffer(
                                store, minSize, variable.access().canWrite());
        };
    }

    /// A bit for each of the first 64 words that hold data of a value at `offset`.
    static long dataWords(Type type, long offset) {
        long words = 0;
        for (int i = 0; i < Types.partCount(type) && offset < Long.SIZE * Integer.BYTES; i++) {
            words |= switch (type) {
                case ScalarType _ -> 1L << (offset / Integer.BYTES);
                case VectorType vector ->
                    dataWords(vector.scalar(), offset + i * vector.scalar().size());
                case MatrixType matrix -> dataWords(matrix.column(), offset + i * matrix.stride());
                case StructType struct ->
                    dataWords(
                            Types.part(struct, i),
                            offset + struct.members().get(i).offset());
                default -> 0;
            };
        }
        return words;
    }

    private static SampledKind sampledKind(ScalarType channel) {
        return switch (channel) {
            case I32 -> SampledKind.SINT;
            case U32 -> SampledKind.UINT;
            default -> SampledKind.FLOAT;
        };
    }
}
