package bundlescope.scene.expression;

import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/// Prints an expression, with brackets only where precedence needs them.
record ExpressionPrinter(UnaryOperator<String> spelling) {
    private static final int CONDITIONAL = 0;
    private static final int PREFIX = 11;
    private static final int ATOM = 12;

    String print(Expression expression) {
        return switch (expression) {
            case Expression.Literal _, Expression.Truth _ -> expression.toString();
            case Expression.Name(String name) -> spelling.apply(name);
            case Expression.Unary(var operator, var operand) -> operator.symbol() + print(operand, ATOM);
            case Expression.Binary(var operator, var left, var right) ->
                print(left, operator.precedence()) + " " + operator.symbol() + " "
                        + print(right, operator.precedence() + 1);
            case Expression.Conditional(var test, var then, var otherwise) ->
                print(test, CONDITIONAL + 1) + " ? " + print(then) + " : " + print(otherwise);
            case Expression.Call(var function, var arguments) ->
                arguments.stream()
                        .map(this::print)
                        .collect(Collectors.joining(", ", spelling.apply(function.spelling()) + "(", ")"));
        };
    }

    private String print(Expression operand, int leastPrecedence) {
        return precedence(operand) >= leastPrecedence ? print(operand) : "(" + print(operand) + ")";
    }

    private static int precedence(Expression expression) {
        return switch (expression) {
            case Expression.Conditional _ -> CONDITIONAL;
            case Expression.Binary binary -> binary.operator().precedence();
            case Expression.Unary _ -> PREFIX;
            case Expression.Literal(double value) when Double.compare(value, 0.0) < 0 -> PREFIX;
            default -> ATOM;
        };
    }
}
