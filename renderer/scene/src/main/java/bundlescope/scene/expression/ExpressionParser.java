package bundlescope.scene.expression;

import bundlescope.scene.SceneLimit;
import bundlescope.scene.Spelling;
import bundlescope.scene.json.Json;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Parses an expression by precedence climbing. What it accepts, JavaScript accepts with the same meaning.
final class ExpressionParser {
    static final Map<String, Expression> KEYWORDS = Map.of(
            "true", new Expression.Truth(true),
            "false", new Expression.Truth(false),
            "NaN", new Expression.Literal(Double.NaN),
            "Infinity", new Expression.Literal(Double.POSITIVE_INFINITY));

    /// JavaScript's longer operators are tokens too, so that `a--b` and `a**b` are refused and not misread.
    private static final Pattern TOKEN =
            Pattern.compile("0[xX][0-9a-fA-F]+|(?:[0-9]+\\.?[0-9]*|\\.[0-9]+)(?:[eE][+-]?[0-9]+)?|[A-Za-z_]\\w*"
                    + "|>>>|[=!]==|<<|>>|[<>=!]=|&&|\\|\\||\\+\\+|--|\\*\\*|\\S");

    private static final Map<String, InfixOperator> INFIX =
            Stream.of(InfixOperator.values()).collect(Collectors.toMap(InfixOperator::symbol, Function.identity()));
    private static final Map<String, PrefixOperator> PREFIX =
            Stream.of(PrefixOperator.values()).collect(Collectors.toMap(PrefixOperator::symbol, Function.identity()));

    private final String text;
    private final Matcher tokens;
    private String token = "";
    private int offset;
    private int depth;

    ExpressionParser(String text) {
        this.text = text;
        this.tokens = TOKEN.matcher(text);
    }

    Expression parse() {
        if (text.length() > SceneLimit.EXPRESSION_LENGTH.value()) {
            throw new ExpressionException(SceneLimit.EXPRESSION_LENGTH.refusal(), 0);
        }
        advance();
        Expression expression = conditional();
        if (!token.isEmpty()) {
            throw expected("an operator");
        }
        return expression;
    }

    private Expression conditional() {
        Expression test = binary(0);
        if (!accept("?")) {
            return test;
        }
        Expression then = nested(this::conditional);
        require(":");
        return new Expression.Conditional(test, then, nested(this::conditional));
    }

    private Expression binary(int above) {
        Expression left = unary();
        for (InfixOperator next = INFIX.get(token);
                next != null && next.precedence() > above;
                next = INFIX.get(token)) {
            advance();
            left = new Expression.Binary(next, left, binary(next.precedence()));
        }
        return left;
    }

    private Expression unary() {
        PrefixOperator operator = PREFIX.get(token);
        if (operator == null) {
            return primary();
        }
        advance();
        return new Expression.Unary(operator, nested(this::unary));
    }

    private Expression primary() {
        if (accept("(")) {
            Expression inner = nested(this::conditional);
            require(")");
            return inner;
        }
        char first = token.isEmpty() ? ' ' : token.charAt(0);
        if (isDigit(first) || (first == '.' && token.length() > 1)) {
            return number();
        }
        if (first == '_' || (first < 128 && Character.isLetter(first))) {
            return word();
        }
        throw expected("a number, a name or \"(\"");
    }

    private Expression number() {
        boolean prefixed = token.length() > 1 && token.charAt(0) == '0';
        if (prefixed && isDigit(token.charAt(1))) {
            throw new ExpressionException("write " + token + " without the leading zero", offset);
        }
        boolean hex = prefixed && Character.toLowerCase(token.charAt(1)) == 'x';
        double value = hex ? new BigInteger(token.substring(2), 16).doubleValue() : Double.parseDouble(token);
        advance();
        return new Expression.Literal(value);
    }

    private Expression word() {
        String word = token;
        int start = offset;
        advance();
        MathFunction function = MathFunction.named(word);
        if (function != null) {
            return call(function);
        }
        if (token.equals("(")) {
            List<String> known =
                    Stream.of(MathFunction.values()).map(MathFunction::spelling).toList();
            throw new ExpressionException("there is no function \"" + word + "\"" + Spelling.hint(word, known), start);
        }
        return KEYWORDS.getOrDefault(word, new Expression.Name(word));
    }

    private Expression call(MathFunction function) {
        require("(");
        List<Expression> arguments = new ArrayList<>();
        while (!accept(")")) {
            arguments.add(nested(this::conditional));
            if (!accept(",") && !token.equals(")")) {
                throw expected("\",\" or \")\"");
            }
        }
        return new Expression.Call(function, List.copyOf(arguments));
    }

    private Expression nested(Supplier<Expression> rule) {
        if (++depth > SceneLimit.EXPRESSION_NESTING.value()) {
            throw new ExpressionException(SceneLimit.EXPRESSION_NESTING.refusal(), offset);
        }
        Expression inner = rule.get();
        depth--;
        return inner;
    }

    private void advance() {
        boolean found = tokens.find();
        token = found ? tokens.group() : "";
        offset = found ? tokens.start() : text.length();
    }

    private boolean accept(String symbol) {
        boolean present = token.equals(symbol);
        if (present) {
            advance();
        }
        return present;
    }

    private void require(String symbol) {
        if (!accept(symbol)) {
            throw expected("\"" + symbol + "\"");
        }
    }

    private ExpressionException expected(String what) {
        String found =
                token.isEmpty() ? "the end of the expression" : Json.of(token).toString();
        return new ExpressionException("expected " + what + ", not " + found, offset);
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
