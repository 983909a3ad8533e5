package bundlescope.scene.compile;

import bundlescope.scene.SceneException;
import bundlescope.scene.expression.Expression;
import bundlescope.scene.expression.ExpressionException;
import bundlescope.scene.expression.InfixOperator;
import bundlescope.scene.expression.MathFunction;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonString;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.machine.Num;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/// Compiles expressions, folding whatever is constant.
final class NumberCompiler {
    private final Scope scope;
    private final Map<String, Expression> parsed = new HashMap<>();

    NumberCompiler(Scope scope) {
        this.scope = scope;
    }

    Expression parse(Json value, Pointer at) {
        try {
            return value instanceof JsonString(String text)
                    ? parsed.computeIfAbsent(text, Expression::parse)
                    : Expression.of(value);
        } catch (ExpressionException e) {
            String where =
                    value instanceof JsonString(String text) ? "in the expression " + Messages.quote(text) + ", " : "";
            throw SceneException.unreadable(at, where + e.getMessage());
        }
    }

    Num compile(Expression expression, Pointer at) {
        return compile(expression, Map.of(), at);
    }

    Num compile(Expression expression, Map<String, Long> flags, Pointer at) {
        return switch (expression) {
            case Expression.Literal(double value) -> Num.constant(value);
            case Expression.Truth(boolean value) -> Num.constant(value ? 1 : 0);
            case Expression.Name(String name) -> name(name, flags, at);
            case Expression.Unary(var operator, var operand) -> unary(operator::apply, compile(operand, flags, at));
            case Expression.Binary(var operator, var left, var right) ->
                binary(operator, compile(left, flags, at), compile(right, flags, at));
            case Expression.Conditional(var test, var then, var otherwise) ->
                conditional(compile(test, flags, at), compile(then, flags, at), compile(otherwise, flags, at));
            case Expression.Call(var function, var arguments) ->
                call(
                        function,
                        arguments.stream()
                                .map(argument -> compile(argument, flags, at))
                                .toList());
        };
    }

    static Num unary(DoubleUnaryOperator operator, Num operand) {
        return operand.isConstant()
                ? Num.constant(operator.applyAsDouble(operand.constantValue()))
                : Num.of(machine -> operator.applyAsDouble(operand.get(machine)));
    }

    private Num name(String name, Map<String, Long> flags, Pointer at) {
        Long bit = flags.get(name);
        if (bit != null) {
            return Num.constant(bit.doubleValue());
        }
        Double constant = Expression.CONSTANTS.get(name);
        if (constant != null) {
            return Num.constant(constant);
        }
        return Num.multiple(scope.slotOf(name, at, flags.keySet()), 1);
    }

    /// The operators that loops use most have nodes of their own.
    private static Num binary(InfixOperator operator, Num a, Num b) {
        if (a.isConstant() && b.isConstant()) {
            return Num.constant(operator.apply(a.constantValue(), b.constantValue()));
        }
        return switch (operator) {
            case MULTIPLY -> a.times(b);
            case ADD -> Num.of(machine -> a.get(machine) + b.get(machine));
            case REMAINDER -> Num.of(machine -> InfixOperator.remainder(a.get(machine), b.get(machine)));
            default -> Num.of(machine -> operator.apply(a.get(machine), b.get(machine)));
        };
    }

    private static Num conditional(Num test, Num then, Num otherwise) {
        if (test.isConstant()) {
            return Expression.isTruthy(test.constantValue()) ? then : otherwise;
        }
        return Num.of(machine -> (Expression.isTruthy(test.get(machine)) ? then : otherwise).get(machine));
    }

    private static Num call(MathFunction function, List<Num> arguments) {
        if (arguments.stream().allMatch(Num::isConstant)) {
            return Num.constant(function.apply(
                    arguments.stream().mapToDouble(Num::constantValue).toArray()));
        }
        return switch (function) {
            case MAX ->
                arguments.stream()
                        .reduce((a, b) -> Num.of(m -> Math.max(a.get(m), b.get(m))))
                        .orElseThrow();
            case MIN ->
                arguments.stream()
                        .reduce((a, b) -> Num.of(m -> Math.min(a.get(m), b.get(m))))
                        .orElseThrow();
            default -> unary(function::apply, arguments.getFirst());
        };
    }
}
