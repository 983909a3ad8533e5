package bundlescope.wgsl.builtins;

import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Says what was expected of arguments that fit no overload, by finding the nearest ones that would fit.
final class Mismatches {
    /// Other arguments, and how to get from the given ones to them.
    private record Repair(List<Type> arguments, String advice) {}

    private Mismatches() {}

    static String expectation(List<Overload> rows, List<Type> given) {
        for (Repair repair : repairs(given)) {
            if (Overload.resolve(rows, repair.arguments(), false) instanceof Signature signature) {
                return list(signature.parameters()) + ": " + repair.advice();
            }
        }
        List<Overload> near = rows.stream().filter(row -> row.hasShapes(given)).toList();
        return Overload.describe(near.isEmpty() ? rows : near);
    }

    static String list(List<Type> types) {
        return types.stream().map(Type::toString).collect(Collectors.joining(", ", "(", ")"));
    }

    private static List<Repair> repairs(List<Type> given) {
        List<Repair> repairs = new ArrayList<>();
        if (given.stream().anyMatch(type -> type.scalar() == null || type.scalar() == ScalarType.BOOL)) {
            return repairs;
        }
        first(given, VectorType.class)
                .ifPresent(vector -> repairs.add(new Repair(
                        given.stream()
                                .map(type ->
                                        type instanceof ScalarType scalar ? Types.withScalar(vector, scalar) : type)
                                .toList(),
                        "make the scalar a vector, as in 'vec" + vector.length() + "(x)'")));
        first(given, MatrixType.class)
                .ifPresent(matrix -> Stream.of(matrix.columns(), matrix.rows())
                        .forEach(length -> repairs.add(new Repair(
                                given.stream()
                                        .map(type -> type instanceof VectorType(ScalarType scalar, int _)
                                                ? new VectorType(scalar, length)
                                                : type)
                                        .toList(),
                                "the vector needs " + length + " components"))));
        // No advice turns a float into an integer, which would lose its fraction.
        boolean integers = given.stream().allMatch(type -> Types.scalarOf(type).isInteger());
        for (ScalarType scalar : integers ? List.of(ScalarType.I32, ScalarType.F32) : List.of(ScalarType.F32)) {
            repairs.add(new Repair(
                    given.stream().map(type -> Types.withScalar(type, scalar)).toList(),
                    "a number changes its type only by a call, as in '" + scalar + "(x)'"));
        }
        return repairs;
    }

    private static <T> Optional<T> first(List<Type> given, Class<T> kind) {
        return given.stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }
}
