package bundlescope.wgsl.types;

import static java.util.Objects.requireNonNull;

/// Questions about the shape of a type.
public final class Types {
    private Types() {}

    /// The type of part `index` of a vector, matrix, array or structure.
    public static Type part(Type composite, int index) {
        return switch (composite) {
            case VectorType vector -> vector.scalar();
            case MatrixType matrix -> matrix.column();
            case ArrayType array -> array.element();
            case StructType struct -> struct.members().get(index).type();
            default -> throw new IllegalArgumentException(composite + " has no parts");
        };
    }

    /// The number of components, columns, elements or members; 1 for any other type.
    public static long partCount(Type type) {
        return switch (type) {
            case VectorType vector -> vector.length();
            case MatrixType matrix -> matrix.columns();
            case ArrayType array -> array.count();
            case StructType struct -> struct.members().size();
            default -> 1;
        };
    }

    /// The scalar type of a scalar, vector or matrix.
    public static ScalarType scalarOf(Type numeric) {
        return requireNonNull(numeric.scalar());
    }

    /// The same scalar, vector, matrix or array of them, made of another scalar type.
    public static Type withScalar(Type shape, ScalarType scalar) {
        return switch (shape) {
            case ScalarType _ -> scalar;
            case VectorType vector -> new VectorType(scalar, vector.length());
            case MatrixType matrix -> new MatrixType(scalar, matrix.columns(), matrix.rows());
            case ArrayType array -> new ArrayType(withScalar(array.element(), scalar), array.extent());
            default -> throw new IllegalArgumentException(shape + " is not made of one scalar type");
        };
    }

    /// A vector, or the scalar type itself for a length of 1.
    public static Type vectorOrScalar(ScalarType scalar, int length) {
        return length == 1 ? scalar : new VectorType(scalar, length);
    }

    /// The type that a reference or pointer refers to, or the type itself.
    public static Type stored(Type type) {
        return switch (type) {
            case ReferenceType reference -> reference.store();
            case PointerType pointer -> pointer.store();
            default -> type;
        };
    }

    public static boolean isNumericScalarOrVector(Type type) {
        return (type instanceof ScalarType || type instanceof VectorType) && type.scalar() != ScalarType.BOOL;
    }

    /// Whether it is a texture or a sampler.
    public static boolean isHandle(Type type) {
        return type instanceof TextureType || type instanceof SamplerType;
    }
}
