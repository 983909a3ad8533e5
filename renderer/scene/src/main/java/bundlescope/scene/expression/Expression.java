package bundlescope.scene.expression;

import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonBoolean;
import bundlescope.scene.json.JsonNumber;
import bundlescope.scene.json.JsonString;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/// An expression's syntax tree.
///
/// Every value is a double. JavaScript's booleans act as 0 and 1 under each operator here, so nothing is lost.
/// `toString` gives text that parses to the same tree.
public sealed interface Expression {
    /// The names that a run gives values to, beside params and loop variables.
    List<String> VARIABLES = List.of("frame", "time", "width", "height");

    /// Names with fixed values.
    Map<String, Double> CONSTANTS = Map.of("PI", Math.PI);

    record Literal(double value) implements Expression {
        @Override
        public String toString() {
            return JsonNumber.format(value);
        }
    }

    record Truth(boolean value) implements Expression {
        @Override
        public String toString() {
            return Boolean.toString(value);
        }
    }

    /// A param, a loop variable, a flag, one of [#VARIABLES] or one of [#CONSTANTS].
    record Name(String name) implements Expression {
        @Override
        public String toString() {
            return name;
        }
    }

    record Unary(PrefixOperator operator, Expression operand) implements Expression {
        @Override
        public String toString() {
            return print(UnaryOperator.identity());
        }
    }

    record Binary(InfixOperator operator, Expression left, Expression right) implements Expression {
        @Override
        public String toString() {
            return print(UnaryOperator.identity());
        }
    }

    record Conditional(Expression test, Expression then, Expression otherwise) implements Expression {
        @Override
        public String toString() {
            return print(UnaryOperator.identity());
        }
    }

    record Call(MathFunction function, List<Expression> arguments) implements Expression {
        @Override
        public String toString() {
            return print(UnaryOperator.identity());
        }
    }

    /// Parses an expression.
    ///
    /// @throws ExpressionException if the text breaks the grammar; names are not checked here
    static Expression parse(String text) {
        return new ExpressionParser(text).parse();
    }

    /// The expression that a number, boolean or string of a scene stands for.
    ///
    /// @throws ExpressionException for any other value, or a string that breaks the grammar
    static Expression of(Json value) {
        return switch (value) {
            case JsonNumber(double number) -> new Literal(number);
            case JsonBoolean(boolean truth) -> new Truth(truth);
            case JsonString(String text) -> parse(text);
            default -> throw new ExpressionException("expected a number or an expression, not " + value.kind(), 0);
        };
    }

    /// As [#of], but empty where that fails.
    static Optional<Expression> tryOf(Json value) {
        try {
            return Optional.of(of(value));
        } catch (ExpressionException _) {
            return Optional.empty();
        }
    }

    /// Whether the language already uses `name`, so that no param or loop variable may take it.
    static boolean isReserved(String name) {
        return VARIABLES.contains(name)
                || CONSTANTS.containsKey(name)
                || ExpressionParser.KEYWORDS.containsKey(name)
                || MathFunction.named(name) != null;
    }

    /// JavaScript's `Boolean(value)`.
    static boolean isTruthy(double value) {
        return value > 0 || value < 0;
    }

    /// JavaScript's `value | 0`.
    static int toInt32(double value) {
        return (int) (long) (Math.abs(value) < 0x1p63 ? value : value % 0x1p32);
    }

    /// The value, with `names` giving that of every name but the [#CONSTANTS].
    default double evaluate(ToDoubleFunction<String> names) {
        return switch (this) {
            case Literal(double value) -> value;
            case Truth(boolean value) -> value ? 1 : 0;
            case Name(String name) -> CONSTANTS.containsKey(name) ? CONSTANTS.get(name) : names.applyAsDouble(name);
            case Unary(var operator, var operand) -> operator.apply(operand.evaluate(names));
            case Binary(var operator, var left, var right) ->
                operator.apply(left.evaluate(names), right.evaluate(names));
            case Conditional(var test, var then, var otherwise) ->
                (isTruthy(test.evaluate(names)) ? then : otherwise).evaluate(names);
            case Call(var function, var arguments) ->
                function.apply(arguments.stream()
                        .mapToDouble(argument -> argument.evaluate(names))
                        .toArray());
        };
    }

    /// The value with the names of the map, or empty if the expression uses another.
    default OptionalDouble valueWith(Map<String, Double> names) {
        return names.keySet().containsAll(names())
                ? OptionalDouble.of(evaluate(name -> names.getOrDefault(name, Double.NaN)))
                : OptionalDouble.empty();
    }

    default List<Expression> operands() {
        return switch (this) {
            case Literal _, Truth _, Name _ -> List.of();
            case Unary unary -> List.of(unary.operand());
            case Binary binary -> List.of(binary.left(), binary.right());
            case Conditional(var test, var then, var otherwise) -> List.of(test, then, otherwise);
            case Call call -> call.arguments();
        };
    }

    /// The names that it needs values for, in the order of their first use.
    default Set<String> names() {
        Set<String> names = new LinkedHashSet<>();
        collectNames(names);
        return names;
    }

    private void collectNames(Set<String> names) {
        if (this instanceof Name(String name) && !CONSTANTS.containsKey(name)) {
            names.add(name);
        }
        for (Expression operand : operands()) {
            operand.collectNames(names);
        }
    }

    /// Source text with no more brackets than it needs, valid in JavaScript too.
    ///
    /// @param spelling gives the text for each name and each function's name, such as `Math.sin` for `sin`
    default String print(UnaryOperator<String> spelling) {
        return new ExpressionPrinter(spelling).print(this);
    }
}
