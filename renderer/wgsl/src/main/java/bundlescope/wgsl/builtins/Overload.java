package bundlescope.wgsl.builtins;

import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.types.Conversions;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// One row of an overload table, written like `(vecN<F>, F) -> vecN<F>`.
///
/// A type is a scalar, `vecN<scalar>`, `matCxR<scalar>`, or `genN<scalar>`, which is a vector or the scalar itself. A
/// size is a digit or a capital that stands for the same size throughout the row. A scalar is a type's name or one
/// of the capitals in [#VARIABLES], which stands for the same type throughout the row.
///
/// The rows of one function differ in shape, or the better one comes first, so the first row that fits wins. Within
/// a row, a variable takes the type of lowest conversion rank that all its arguments convert to.
final class Overload {
    private record Variable(String meaning, Predicate<ScalarType> admits) {}

    private static final Map<String, Variable> VARIABLES = Map.of(
            "T", new Variable("any scalar", _ -> true),
            "X", new Variable("a number", type -> type != ScalarType.BOOL),
            "S", new Variable("a signed number", type -> type != ScalarType.BOOL && type != ScalarType.U32),
            "F", new Variable("a float", ScalarType::isFloat),
            "E", new Variable("a signed integer", type -> type.isInteger() && type != ScalarType.U32),
            "Z", new Variable("an integer", ScalarType::isInteger),
            "I", new Variable("i32 or u32", type -> type.isInteger() && !type.isAbstract()));

    private static final Map<String, ScalarType> SCALARS =
            Arrays.stream(ScalarType.values()).collect(Collectors.toMap(ScalarType::toString, type -> type));

    /// @param form `vec`, `gen`, `mat`, or empty for a scalar
    /// @param sizes a character for each size
    private record Shape(String form, String sizes, String scalar) {
        static Shape parse(String text) {
            int bracket = text.indexOf('<');
            return bracket < 0
                    ? new Shape("", "", text)
                    : new Shape(
                            text.substring(0, 3),
                            text.substring(3, bracket).replace("x", ""),
                            text.substring(bracket + 1, text.length() - 1));
        }
    }

    private final String text;
    private final List<Shape> parameters;
    private final Shape result;

    Overload(String text) {
        this.text = text;
        parameters = Arrays.stream(text.substring(1, text.indexOf(')')).split(", ", -1))
                .map(Shape::parse)
                .toList();
        result = Shape.parse(text.substring(text.lastIndexOf(' ') + 1));
    }

    /// The first of `rows` that fits.
    ///
    /// @param constant whether all arguments are const-expressions; if not, none may stay abstract
    static @Nullable Signature resolve(List<Overload> rows, List<Type> arguments, boolean constant) {
        for (Overload row : rows) {
            Signature signature = row.match(arguments, constant);
            if (signature != null) {
                return signature;
            }
        }
        return null;
    }

    /// The rows for a message, with what their capitals stand for.
    static String describe(List<Overload> rows) {
        String legend = rows.stream()
                .flatMap(row -> row.parameters.stream())
                .map(Shape::scalar)
                .distinct()
                .filter(VARIABLES::containsKey)
                .map(name -> ", " + name + " is "
                        + requireNonNull(VARIABLES.get(name)).meaning())
                .collect(Collectors.joining());
        String all = rows.stream()
                .map(row -> row.text.substring(0, row.text.indexOf(')') + 1))
                .collect(Collectors.joining(" or "));
        String notes = legend + (all.contains("gen") ? ", genN is a scalar or a vector" : "");
        return all + (notes.isEmpty() ? "" : ", where" + notes.substring(1));
    }

    /// Whether each argument by itself is a scalar, a vector or a matrix where this row has one.
    boolean hasShapes(List<Type> arguments) {
        return arguments.size() == parameters.size()
                && IntStream.range(0, arguments.size())
                        .allMatch(i -> fits(parameters.get(i), arguments.get(i), new HashMap<>()));
    }

    private @Nullable Signature match(List<Type> arguments, boolean constant) {
        if (arguments.size() != parameters.size()) {
            return null;
        }
        Map<Character, Integer> sizes = new HashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            if (!fits(parameters.get(i), arguments.get(i), sizes)) {
                return null;
            }
        }
        Map<String, ScalarType> scalars = new HashMap<>();
        for (Shape parameter : parameters) {
            ScalarType chosen = choose(parameter.scalar(), arguments, constant);
            if (chosen == null) {
                return null;
            }
            scalars.put(parameter.scalar(), chosen);
        }
        return new Signature(
                parameters.stream().map(shape -> build(shape, sizes, scalars)).toList(), build(result, sizes, scalars));
    }

    private static boolean fits(Shape shape, Type type, Map<Character, Integer> sizes) {
        String form = shape.form();
        return switch (type) {
            case ScalarType _ -> form.isEmpty() || (form.equals("gen") && bind(shape, 0, 1, sizes));
            case VectorType vector ->
                (form.equals("vec") || form.equals("gen")) && bind(shape, 0, vector.length(), sizes);
            case MatrixType matrix ->
                form.equals("mat") && bind(shape, 0, matrix.columns(), sizes) && bind(shape, 1, matrix.rows(), sizes);
            default -> false;
        };
    }

    private static boolean bind(Shape shape, int which, int size, Map<Character, Integer> sizes) {
        sizes.putIfAbsent(shape.sizes().charAt(which), size);
        return size(shape, which, sizes) == size;
    }

    private static int size(Shape shape, int which, Map<Character, Integer> sizes) {
        char name = shape.sizes().charAt(which);
        return Character.isDigit(name) ? name - '0' : requireNonNull(sizes.get(name));
    }

    private @Nullable ScalarType choose(String name, List<Type> arguments, boolean constant) {
        Variable variable = VARIABLES.get(name);
        for (ScalarType candidate : Conversions.BY_RANK) {
            boolean viable = (variable == null
                            ? candidate == SCALARS.get(name)
                            : variable.admits().test(candidate))
                    && (constant || !candidate.isAbstract());
            for (int i = 0; viable && i < arguments.size(); i++) {
                viable = !parameters.get(i).scalar().equals(name)
                        || Conversions.isAutomatic(Types.scalarOf(arguments.get(i)), candidate);
            }
            if (viable) {
                return candidate;
            }
        }
        return null;
    }

    private static Type build(Shape shape, Map<Character, Integer> sizes, Map<String, ScalarType> scalars) {
        ScalarType scalar = requireNonNull(scalars.getOrDefault(shape.scalar(), SCALARS.get(shape.scalar())));
        if (shape.form().equals("mat")) {
            return new MatrixType(scalar, size(shape, 0, sizes), size(shape, 1, sizes));
        }
        return Types.vectorOrScalar(scalar, shape.form().isEmpty() ? 1 : size(shape, 0, sizes));
    }
}
