package bundlescope.wgsl.eval;

import bundlescope.wgsl.tree.Builtin;
import bundlescope.wgsl.tree.UnaryOp;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/// The builtin functions on whole vectors and matrices. Every step is rounded, and must not overflow.
final class Geometry {
    private Geometry() {}

    static void addTo(Map<Builtin, Evaluator> table) {
        table.put(Builtin.DOT, (_, x) -> dot(x.get(0), x.get(1)));
        table.put(Builtin.CROSS, (_, x) -> cross(x.get(0), x.get(1)));
        table.put(Builtin.LENGTH, (_, x) -> length(x.getFirst()));
        table.put(Builtin.DISTANCE, (_, x) -> length(Operators.subtract(x.get(0), x.get(1))));
        table.put(Builtin.NORMALIZE, (_, x) -> normalize(x.getFirst()));
        table.put(
                Builtin.FACE_FORWARD,
                (_, x) -> Numbers.asDouble(dot(x.get(1), x.get(2))) < 0
                        ? x.get(0)
                        : Operators.unary(UnaryOp.NEGATE, x.get(0)));
        table.put(Builtin.REFLECT, (_, x) -> reflect(x.get(0), x.get(1)));
        table.put(Builtin.REFRACT, (_, x) -> refract(x.get(0), x.get(1), x.get(2)));
        table.put(Builtin.TRANSPOSE, (result, x) -> Composites.generate(result, row -> row(x.getFirst(), row)));
        table.put(Builtin.DETERMINANT, (_, x) -> determinant(Composites.components(x.getFirst()), 0));
    }

    /// The product of two matrices, or of a matrix and a vector.
    static Value product(Type result, Value left, Value right) {
        return Composites.generate(result, index -> {
            if (left.type() instanceof VectorType) {
                return dot(left, right.part(index));
            }
            return right.type() instanceof VectorType
                    ? dot(row(left, index), right)
                    : product(Types.part(result, index), left, right.part(index));
        });
    }

    private static Value row(Value matrix, int row) {
        var type = (MatrixType) matrix.type();
        return Composites.generate(
                new VectorType(type.scalar(), type.columns()),
                column -> matrix.part(column).part(row));
    }

    private static Value dot(Value left, Value right) {
        return Composites.components(Operators.multiply(left, right)).stream()
                .reduce(Operators::add)
                .orElseThrow();
    }

    private static Value cross(Value left, Value right) {
        return Composites.generate(left.type(), index -> {
            int next = (index + 1) % 3;
            int last = (index + 2) % 3;
            return Operators.subtract(
                    Operators.multiply(left.part(next), right.part(last)),
                    Operators.multiply(left.part(last), right.part(next)));
        });
    }

    private static Value length(Value value) {
        return value instanceof Value.Real(ScalarType type, double number)
                ? new Value.Real(type, Math.abs(number))
                : sqrt(dot(value, value));
    }

    private static Value normalize(Value vector) {
        Value length = length(vector);
        if (Numbers.asDouble(length) == 0) {
            throw new EvaluationError("normalize expects a vector whose length is not zero");
        }
        return Operators.divide(vector, length);
    }

    private static Value reflect(Value incident, Value normal) {
        Value twice = Operators.multiply(FloatFunctions.like(normal, 2), dot(normal, incident));
        return Operators.subtract(incident, Operators.multiply(twice, normal));
    }

    private static Value refract(Value incident, Value normal, Value ratio) {
        Value one = FloatFunctions.like(ratio, 1);
        Value cosine = dot(normal, incident);
        Value sineSquared = Operators.subtract(one, Operators.multiply(cosine, cosine));
        Value k = Operators.subtract(one, Operators.multiply(Operators.multiply(ratio, ratio), sineSquared));
        if (Numbers.asDouble(k) < 0) {
            return Value.zero(incident.type());
        }
        Value bend = Operators.add(Operators.multiply(ratio, cosine), sqrt(k));
        return Operators.subtract(Operators.multiply(ratio, incident), Operators.multiply(bend, normal));
    }

    /// Expands along `row`, the first one of the minor that `columns` are left in.
    private static Value determinant(List<Value> columns, int row) {
        if (columns.size() == 1) {
            return columns.getFirst().part(row);
        }
        Value sum = FloatFunctions.like(columns.getFirst(), 0);
        for (int column = 0; column < columns.size(); column++) {
            List<Value> minor = new ArrayList<>(columns);
            Value term = Operators.multiply(minor.remove(column).part(row), determinant(minor, row + 1));
            sum = column % 2 == 0 ? Operators.add(sum, term) : Operators.subtract(sum, term);
        }
        return sum;
    }

    private static Value sqrt(Value scalar) {
        return Numbers.rounded((ScalarType) scalar.type(), Math.sqrt(Numbers.asDouble(scalar)));
    }
}
