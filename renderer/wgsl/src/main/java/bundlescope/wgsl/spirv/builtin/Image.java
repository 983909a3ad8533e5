package bundlescope.wgsl.spirv.builtin;

import static bundlescope.wgsl.types.ScalarType.U32;

import bundlescope.wgsl.spirv.binary.Capability;
import bundlescope.wgsl.spirv.binary.Op;
import bundlescope.wgsl.spirv.emit.Emitter;
import bundlescope.wgsl.spirv.emit.Register;
import bundlescope.wgsl.types.TextureType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.VectorType;

/// A texture that has been loaded from its variable, and the questions that can be asked of it.
record Image(Emitter emit, Register handle, TextureType type) {
    /// The number of components in a size, without the layers.
    int axes() {
        return type.dimension().isCube() ? 2 : type.dimension().coordinates();
    }

    boolean hasLevels() {
        return !type.multisampled() && !(type instanceof TextureType.Storage);
    }

    Register levels() {
        return query(Op.IMAGE_QUERY_LEVELS, U32, handle);
    }

    Register samples() {
        return query(Op.IMAGE_QUERY_SAMPLES, U32, handle);
    }

    /// The size of a level that exists, followed by the number of layers if the texture is an array.
    Register extent(Register level) {
        int components = axes() + (type.dimension().isArrayed() ? 1 : 0);
        Type extent = components == 1 ? U32 : new VectorType(U32, components);
        return hasLevels()
                ? query(Op.IMAGE_QUERY_SIZE_LOD, extent, handle, level)
                : query(Op.IMAGE_QUERY_SIZE, extent, handle);
    }

    /// The size of a level that exists.
    Register size(Register level) {
        Register extent = extent(level);
        return type.dimension().isArrayed() ? emit.swizzle(extent, 0, 1) : extent;
    }

    Register layers() {
        return emit.extract(extent(emit.u32(0)), axes());
    }

    /// What SPIR-V reads and writes, also of a depth texture.
    VectorType texel() {
        return new VectorType(type.channel(), 4);
    }

    private Register query(Op op, Type result, Register... operands) {
        emit.module().require(Capability.IMAGE_QUERY);
        return emit.op(op, result, operands);
    }
}
