package bundlescope.wgsl.types;

import java.util.List;

/// The properties of a type that follow from all that it contains.
///
/// A structure computes them once, so asking never walks a tree of members, which can be exponential in the source.
///
/// @param plain a scalar, an atomic or a composite
/// @param fixedFootprint the size is known by the time a pipeline is made
/// @param creationFixedFootprint the size is known when the module is made
/// @param longestArray the highest element count of an array in it, or 0 if it holds none
/// @param depth the nesting depth: 0 for a scalar, 1 for a vector
/// @param scalars how many scalars a value holds, with one element for an array whose count is not fixed
public record Traits(
        boolean plain,
        boolean hostShareable,
        boolean fixedFootprint,
        boolean creationFixedFootprint,
        boolean hasAtomic,
        long longestArray,
        int depth,
        long scalars) {
    private static final Traits OPAQUE = new Traits(false, false, false, false, false, 0, 0, 0);

    public static Traits of(Type type) {
        return switch (type) {
            case ScalarType scalar -> numeric(scalar, 0, 1);
            case VectorType vector -> numeric(vector.scalar(), 1, vector.length());
            case MatrixType matrix -> numeric(matrix.scalar(), 2, matrix.columns() * matrix.rows());
            case AtomicType _ -> new Traits(true, true, true, true, true, 0, 0, 1);
            case ArrayType array -> {
                Traits element = of(array.element());
                yield new Traits(
                        true,
                        element.hostShareable,
                        !array.isRuntimeSized(),
                        array.extent() instanceof Extent.Fixed,
                        element.hasAtomic,
                        Math.max(array.count(), element.longestArray),
                        element.depth + 1,
                        element.scalars * array.count());
            }
            case StructType struct -> struct.traits();
            case BufferType(Extent extent) ->
                new Traits(
                        false,
                        true,
                        !(extent instanceof Extent.Unsized),
                        extent instanceof Extent.Fixed,
                        false,
                        0,
                        0,
                        0);
            case PointerType _, ReferenceType _, SamplerType _, TextureType _, VoidType _ -> OPAQUE;
        };
    }

    /// Whether values can be made, loaded, stored, passed and returned.
    public boolean constructible() {
        return plain && creationFixedFootprint && !hasAtomic;
    }

    public boolean hasArray() {
        return longestArray > 0;
    }

    static Traits ofMembers(List<StructType.Member> members) {
        List<Traits> all = members.stream().map(member -> of(member.type())).toList();
        return new Traits(
                true,
                all.stream().allMatch(Traits::hostShareable),
                all.stream().allMatch(Traits::fixedFootprint),
                all.stream().allMatch(Traits::creationFixedFootprint),
                all.stream().anyMatch(Traits::hasAtomic),
                all.stream().mapToLong(Traits::longestArray).max().orElseThrow(),
                1 + all.stream().mapToInt(Traits::depth).max().orElseThrow(),
                all.stream().mapToLong(Traits::scalars).sum());
    }

    private static Traits numeric(ScalarType scalar, int depth, int scalars) {
        return new Traits(
                true, scalar != ScalarType.BOOL && !scalar.isAbstract(), true, true, false, 0, depth, scalars);
    }
}
