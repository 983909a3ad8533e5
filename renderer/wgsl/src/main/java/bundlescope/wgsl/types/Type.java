package bundlescope.wgsl.types;

import org.jspecify.annotations.Nullable;

/// A WGSL type. Types are values that compare with `equals`; `toString` spells one as WGSL does.
public sealed interface Type
        permits ScalarType,
                VectorType,
                MatrixType,
                AtomicType,
                ArrayType,
                StructType,
                BufferType,
                PointerType,
                ReferenceType,
                SamplerType,
                TextureType,
                VoidType {
    /// The bytes that a value takes in memory. A runtime-sized array counts one element; a type with no layout, 0.
    default long size() {
        return 0;
    }

    /// The alignment in bytes.
    default long align() {
        return 1;
    }

    /// The scalar type itself, or that of the components of a vector or matrix; otherwise null.
    default @Nullable ScalarType scalar() {
        return null;
    }

    /// Rounds `bytes` up to a multiple of `align`.
    static long roundUp(long bytes, long align) {
        return Math.ceilDiv(bytes, align) * align;
    }
}
