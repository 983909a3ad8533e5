package bundlescope.wgsl.types;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// WGSL's automatic conversions, all of which start from an abstract type.
public final class Conversions {
    /// The scalar types, in the order in which an abstract value prefers them.
    public static final List<ScalarType> BY_RANK = List.of(
            ScalarType.ABSTRACT_INT,
            ScalarType.I32,
            ScalarType.U32,
            ScalarType.ABSTRACT_FLOAT,
            ScalarType.F32,
            ScalarType.F16,
            ScalarType.BOOL);

    private Conversions() {}

    public static boolean isAutomatic(Type from, Type to) {
        if (from.equals(to)) {
            return true;
        }
        return switch (from) {
            case ScalarType scalar ->
                to instanceof ScalarType target
                        && (scalar == ScalarType.ABSTRACT_INT
                                ? target != ScalarType.BOOL
                                : scalar == ScalarType.ABSTRACT_FLOAT && target.isFloat());
            case VectorType _, MatrixType _ ->
                to.scalar() instanceof ScalarType target
                        && isAutomatic(Types.scalarOf(from), target)
                        && Types.withScalar(from, target).equals(to);
            case ArrayType array ->
                to instanceof ArrayType target
                        && array.extent().equals(target.extent())
                        && isAutomatic(array.element(), target.element());
            case StructType struct -> ResultStructs.converts(struct, to);
            default -> false;
        };
    }

    /// The type that a value takes when it must be concrete and nothing else says which.
    public static Type concrete(Type type) {
        return switch (type) {
            case ScalarType scalar when scalar.isAbstract() -> scalar.isFloat() ? ScalarType.F32 : ScalarType.I32;
            case VectorType _, MatrixType _ -> Types.withScalar(type, (ScalarType) concrete(Types.scalarOf(type)));
            case ArrayType array -> new ArrayType(concrete(array.element()), array.extent());
            case StructType struct -> ResultStructs.concrete(struct);
            default -> type;
        };
    }

    /// The one of `types` that all convert to, or null.
    public static @Nullable Type common(List<? extends Type> types) {
        Type common = types.getFirst();
        for (Type type : types) {
            if (isAutomatic(common, type)) {
                common = type;
            } else if (!isAutomatic(type, common)) {
                return null;
            }
        }
        return common;
    }
}
