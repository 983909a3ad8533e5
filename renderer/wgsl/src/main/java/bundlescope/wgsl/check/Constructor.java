package bundlescope.wgsl.check;

import bundlescope.wgsl.builtins.OverloadTable;
import bundlescope.wgsl.builtins.Signature;
import bundlescope.wgsl.eval.Composites;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Limit;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Phase;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.Conversions;
import bundlescope.wgsl.types.Extent;
import bundlescope.wgsl.types.MatrixType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.StructType;
import bundlescope.wgsl.types.Traits;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import bundlescope.wgsl.types.VectorType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// Checks one call of a value constructor.
record Constructor(Folder folder, List<Expr> arguments, Span span) {
    /// The type that `vec3`, `mat2x2` or `array` with no template list makes; null for other generators.
    @Nullable
    Type infer(Predeclared.Generator generator, String name) {
        return switch (generator) {
            case Predeclared.Generator.OfVector(int length) ->
                new VectorType(
                        arguments.isEmpty() ? ScalarType.ABSTRACT_INT : (ScalarType) common(name, componentTypes()),
                        length);
            case Predeclared.Generator.OfMatrix(int columns, int rows) -> {
                List<Type> scalars = new ArrayList<>(componentTypes());
                if (!scalars.isEmpty()) {
                    scalars.add(ScalarType.ABSTRACT_FLOAT);
                }
                yield new MatrixType((ScalarType) common(name, scalars), columns, rows);
            }
            case Predeclared.Generator.Other.ARRAY ->
                TypeChecker.array(
                        common(name, arguments.stream().map(Expr::type).toList()),
                        new Extent.Fixed(arguments.size()),
                        span);
            default -> null;
        };
    }

    Expr of(Type type) {
        if (!Traits.of(type).constructible()) {
            throw new CompileError(
                    span, "'" + type + "' has no constructor; expected a type of a constant size that holds no atomic");
        }
        StoreRules.checkValueSize(type, span);
        if (arguments.isEmpty()) {
            return new Expr.Constant(Value.zero(type), Phase.CONST, span);
        }
        if (arguments.size() == 1
                && type.scalar() instanceof ScalarType scalar
                && hasShapeOf(arguments.getFirst().type(), type, scalar)) {
            return folder.convert(arguments.getFirst(), type, span);
        }
        List<Expr> parts = switch (type) {
            case VectorType vector -> vectorParts(vector);
            case MatrixType matrix -> matrixParts(matrix);
            case ScalarType _ -> throw OverloadTable.mismatch(type.toString(), arguments, "one scalar", span);
            default -> elementsOrMembers(type);
        };
        return folder.fold(new Expr.Construct(type, parts, span), values -> Composites.construct(type, values));
    }

    private static boolean hasShapeOf(Type argument, Type type, ScalarType scalar) {
        return argument.scalar() != null && Types.withScalar(argument, scalar).equals(type);
    }

    private List<Expr> vectorParts(VectorType vector) {
        long components = arguments.stream()
                .mapToLong(argument -> Types.partCount(argument.type()))
                .sum();
        List<Type> parameters = arguments.stream()
                .map(argument -> argument.type() instanceof VectorType part
                        ? Types.withScalar(part, vector.scalar())
                        : vector.scalar())
                .toList();
        var signature = new Signature(parameters, vector);
        if ((components != 1 && components != vector.length()) || !signature.accepts(arguments)) {
            throw OverloadTable.mismatch(
                    vector.toString(),
                    arguments,
                    "one '" + vector.scalar() + "', or " + vector.length() + " of them in scalars and vectors",
                    span);
        }
        return folder.coerce(arguments, signature);
    }

    private List<Expr> matrixParts(MatrixType matrix) {
        int scalars = matrix.columns() * matrix.rows();
        var signature = new Signature(
                arguments.size() == scalars
                        ? Collections.nCopies(scalars, matrix.scalar())
                        : Collections.nCopies(matrix.columns(), matrix.column()),
                matrix);
        if (!signature.accepts(arguments)) {
            throw OverloadTable.mismatch(
                    matrix.toString(),
                    arguments,
                    matrix.columns() + " of '" + matrix.column() + "' or " + scalars + " of '" + matrix.scalar() + "'",
                    span);
        }
        return folder.coerce(arguments, signature);
    }

    private List<Expr> elementsOrMembers(Type type) {
        long count = Types.partCount(type);
        if (arguments.size() != count) {
            throw new CompileError(
                    span,
                    "'" + type + "' takes " + Words.count(count, count, "argument") + " or none, found "
                            + arguments.size());
        }
        Limit.CONSTRUCTOR_ARGUMENTS.check(count, span);
        return IntStream.range(0, arguments.size())
                .mapToObj(i -> folder.coerce(
                        arguments.get(i),
                        Types.part(type, i),
                        type instanceof StructType struct
                                ? "the member '" + struct.members().get(i).name() + "'"
                                : "an element of the array"))
                .toList();
    }

    private List<Type> componentTypes() {
        return arguments.stream()
                .<Type>map(
                        argument -> Objects.requireNonNullElse(argument.type().scalar(), ScalarType.ABSTRACT_INT))
                .toList();
    }

    private Type common(String name, List<Type> types) {
        Type common = types.isEmpty() ? null : Conversions.common(types);
        if (common == null) {
            throw OverloadTable.mismatch(
                    name, arguments, "arguments of one type that it can hold, or a template list", span);
        }
        return common;
    }
}
