package bundlescope.wgsl.check;

import bundlescope.wgsl.builtins.Signature;
import bundlescope.wgsl.eval.Composites;
import bundlescope.wgsl.eval.EvaluationError;
import bundlescope.wgsl.source.Budget;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.Operands;
import bundlescope.wgsl.tree.Phase;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.Conversions;
import bundlescope.wgsl.types.PointerType;
import bundlescope.wgsl.types.ScalarType;
import bundlescope.wgsl.types.Traits;
import bundlescope.wgsl.types.Type;
import bundlescope.wgsl.types.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/// Evaluates what can be evaluated early, and makes the automatic conversions, which only constants need.
final class Folder {
    /// The work of making one scalar, which also stands for its memory.
    private static final int STEPS_PER_SCALAR = 8;

    private final Budget budget;

    /// An abstract table is converted at each use, nearly always to the same type.
    private final IdentityHashMap<Value, Value> convertedArrays = new IdentityHashMap<>();

    private boolean skipping;

    Folder(Budget budget) {
        this.budget = budget;
    }

    /// Whether a short circuit is known to skip the expression being checked, so that its values do not matter.
    boolean isSkipping() {
        return skipping;
    }

    <T> T withSkipping(boolean skip, Supplier<T> check) {
        boolean before = skipping;
        skipping = skip;
        T result = check.get();
        skipping = before;
        return result;
    }

    /// The operation itself if an operand is only known at run time; otherwise what `evaluate` makes of the operands.
    Expr fold(Expr operation, Function<List<Value>, Value> evaluate) {
        List<Value> values = new ArrayList<>();
        Collection<Expr> operands = Operands.of(operation);
        Phase phase = Phase.of(operands);
        if (phase == Phase.RUNTIME) {
            return operation;
        }
        for (Expr operand : operands) {
            if (!(operand instanceof Expr.Constant constant)) {
                return new Expr.Deferred(operation.type(), phase, operation.span());
            }
            values.add(constant.value());
        }
        if (operation instanceof Expr.Binary || operation instanceof Expr.BuiltinCall) {
            values.forEach(
                    operand -> budget.spend(Traits.of(operand.type()).scalars() * STEPS_PER_SCALAR, operation.span()));
        }
        Value value =
                skipping ? Value.zero(operation.type()) : evaluate(operation.span(), () -> evaluate.apply(values));
        return new Expr.Constant(value, phase, operation.span());
    }

    /// Runs a check on the values of constant operands, unless they are skipped.
    void validate(Span span, Runnable check) {
        if (!skipping) {
            evaluate(span, () -> {
                check.run();
                return true;
            });
        }
    }

    static <T> T evaluate(Span span, Supplier<T> evaluation) {
        try {
            return evaluation.get();
        } catch (EvaluationError error) {
            throw new CompileError(span, error.getMessage());
        }
    }

    /// The conversion that a value constructor makes.
    Expr convert(Expr value, Type to, Span span) {
        if (value.type().equals(to)) {
            return value;
        }
        return fold(
                new Expr.Convert(to, value, span),
                operands -> to instanceof ArrayType
                        ? convertArray(operands.getFirst(), to, span)
                        : Composites.convert(operands.getFirst(), to));
    }

    /// The automatic conversion to `to`, or an error that says what the value is for.
    Expr coerce(Expr value, Type to, String purpose) {
        if (!Conversions.isAutomatic(value.type(), to)) {
            throw new CompileError(
                    value.span(),
                    "expected '" + to + "' for " + purpose + ", found '" + value.type() + "'" + remedy(value, to));
        }
        return convert(value, to, value.span());
    }

    /// `; advice` for the mismatches that have a usual cure, or nothing.
    private static String remedy(Expr value, Type to) {
        Type from = value.type();
        if (to instanceof PointerType pointer
                && value instanceof Expr.Load
                && pointer.store().equals(from)) {
            return "; put '&' before the variable";
        }
        if (to == ScalarType.BOOL && from.scalar() != null) {
            return from.scalar() == ScalarType.BOOL
                    ? "; reduce it with 'all' or 'any'"
                    : "; compare it, as in 'x != 0'";
        }
        boolean convertible = from.scalar() != null
                && to.scalar() instanceof ScalarType scalar
                && Types.withScalar(from, scalar).equals(to);
        return convertible ? "; convert it, as in '" + to + "(x)'" : "";
    }

    /// Converts each argument to its parameter's type.
    List<Expr> coerce(List<Expr> arguments, Signature signature) {
        var converted = new Expr[arguments.size()];
        Arrays.setAll(
                converted,
                i -> convert(
                        arguments.get(i),
                        signature.parameters().get(i),
                        arguments.get(i).span()));
        return List.of(converted);
    }

    Expr concretize(Expr value) {
        return convert(value, Conversions.concrete(value.type()), value.span());
    }

    private Value convertArray(Value array, Type to, Span span) {
        Value converted = convertedArrays.get(array);
        if (converted == null || !converted.type().equals(to)) {
            budget.spend(
                    Traits.of(to).scalars() * STEPS_PER_SCALAR * Traits.of(to).depth(), span);
            converted = Composites.convert(array, to);
            convertedArrays.put(array, converted);
        }
        return converted;
    }
}
