package bundlescope.wgsl.types;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/// The structures that builtin functions return. There is one of each, so they compare by identity like any other.
public final class ResultStructs {
    /// The function, and the type of its first member.
    private record Key(String function, Type operand) {}

    private static final Map<Key, StructType> STRUCTS = new ConcurrentHashMap<>();

    private ResultStructs() {}

    public static StructType frexp(Type operand) {
        ScalarType exponent = Types.scalarOf(operand).isAbstract() ? ScalarType.ABSTRACT_INT : ScalarType.I32;
        return pair("frexp", "fract", operand, "exp", Types.withScalar(operand, exponent));
    }

    public static StructType modf(Type operand) {
        return pair("modf", "fract", operand, "whole", operand);
    }

    public static StructType compareExchange(ScalarType operand) {
        return pair("atomic_compare_exchange", "old_value", operand, "exchanged", ScalarType.BOOL);
    }

    static boolean converts(StructType from, Type to) {
        return isAbstract(from)
                && to instanceof StructType target
                && Types.part(target, 0).scalar() instanceof ScalarType scalar
                && scalar.isFloat()
                && withScalar(from, scalar) == target;
    }

    static StructType concrete(StructType struct) {
        return isAbstract(struct) ? withScalar(struct, ScalarType.F32) : struct;
    }

    private static boolean isAbstract(StructType struct) {
        return Types.part(struct, 0).scalar() == ScalarType.ABSTRACT_FLOAT;
    }

    private static StructType withScalar(StructType struct, ScalarType scalar) {
        Type operand = Types.withScalar(Types.part(struct, 0), scalar);
        return struct.indexOf("exp") < 0 ? modf(operand) : frexp(operand);
    }

    private static StructType pair(String function, String firstName, Type first, String secondName, Type second) {
        return STRUCTS.computeIfAbsent(new Key(function, first), _ -> {
            String shape = first instanceof VectorType vector ? "vec" + vector.length() + "_" : "";
            String scalar = Types.scalarOf(first).isAbstract()
                    ? "abstract"
                    : Types.scalarOf(first).toString();
            long offset = Type.roundUp(first.size(), second.align());
            return new StructType(
                    "__" + function + "_result_" + shape + scalar,
                    List.of(
                            new StructType.Member(firstName, first, 0),
                            new StructType.Member(secondName, second, offset)));
        });
    }
}
