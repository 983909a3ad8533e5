package bundlescope.wgsl.syntax;

import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Limit;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.tree.BinaryOp;
import bundlescope.wgsl.tree.UnaryOp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// Parses expressions by recursive descent. WGSL has no total order of precedence: `a & b | c` needs parentheses.
final class ExpressionParser {
    private static final Map<String, BinaryOp> OPERATORS =
            Arrays.stream(BinaryOp.values()).collect(Collectors.toMap(BinaryOp::symbol, op -> op));
    private static final Set<BinaryOp> MULTIPLICATIVE =
            EnumSet.of(BinaryOp.MULTIPLY, BinaryOp.DIVIDE, BinaryOp.REMAINDER);
    private static final Set<BinaryOp> ADDITIVE = EnumSet.of(BinaryOp.ADD, BinaryOp.SUBTRACT);
    private static final Set<BinaryOp> BITWISE = EnumSet.of(BinaryOp.AND, BinaryOp.OR, BinaryOp.XOR);
    private static final Set<BinaryOp> RELATIONAL = EnumSet.range(BinaryOp.EQUAL, BinaryOp.GREATER_EQUAL);

    private final Cursor cursor;
    private int depth;

    ExpressionParser(Cursor cursor) {
        this.cursor = cursor;
    }

    /// The operator of a compound assignment such as `+=`, or null.
    static @Nullable BinaryOp compoundOperator(Token token) {
        String text = token.text();
        boolean compound = token.kind() == Token.Kind.SYMBOL && text.endsWith("=") && !OPERATORS.containsKey(text);
        return compound ? OPERATORS.get(text.substring(0, text.length() - 1)) : null;
    }

    ExprNode expression() {
        int start = cursor.peek().start();
        ExprNode result = unary();
        BinaryOp op = operator();
        if (op != null && BITWISE.contains(op)) {
            result = chain(start, result, EnumSet.of(op), this::unary);
        } else if (op != null) {
            result = relational(start, result);
            op = operator();
            if (op != null && op.isShortCircuit()) {
                result = chain(
                        start,
                        result,
                        EnumSet.of(op),
                        () -> relational(cursor.peek().start(), unary()));
            }
        }
        BinaryOp extra = operator();
        if (extra != null && result instanceof ExprNode.Binary binary) {
            throw new CompileError(
                    cursor.peek().span(),
                    "mixing '" + binary.op().symbol() + "' and '" + extra.symbol() + "' needs parentheses"
                            + (RELATIONAL.contains(binary.op()) && RELATIONAL.contains(extra)
                                    ? "; join two comparisons with '&&'"
                                    : ""));
        }
        return result;
    }

    /// A name with its template list, as a type is written.
    ExprNode.Name name(String what) {
        Token name = cursor.identifier(what);
        List<ExprNode> template = template();
        return new ExprNode.Name(name.text(), template, cursor.since(name.start()));
    }

    /// The template list that follows, or an empty list.
    List<ExprNode> template() {
        if (!cursor.at(Token.Kind.TEMPLATE_START)) {
            return List.of();
        }
        cursor.next();
        List<ExprNode> arguments = new ArrayList<>();
        do {
            arguments.add(expression());
        } while (cursor.accept(",") && !cursor.at(Token.Kind.TEMPLATE_END));
        if (!cursor.at(Token.Kind.TEMPLATE_END)) {
            throw cursor.expected("',' or '>' in the template list");
        }
        cursor.next();
        return List.copyOf(arguments);
    }

    ExprNode unary() {
        Token first = cursor.peek();
        Limit.BRACKET_DEPTH.check(depth++, first.span());
        ExprNode result = first.kind() == Token.Kind.SYMBOL && !first.is("(") ? prefixed() : postfixed();
        depth--;
        return result;
    }

    private ExprNode prefixed() {
        Token symbol = cursor.peek();
        BiFunction<ExprNode, Span, ExprNode> node = switch (symbol.text()) {
            case "-", "--" -> (operand, span) -> new ExprNode.Unary(UnaryOp.NEGATE, operand, span);
            case "!" -> (operand, span) -> new ExprNode.Unary(UnaryOp.NOT, operand, span);
            case "~" -> (operand, span) -> new ExprNode.Unary(UnaryOp.COMPLEMENT, operand, span);
            case "&" -> ExprNode.AddressOf::new;
            case "*" -> ExprNode.Deref::new;
            default -> throw cursor.expected("an expression");
        };
        cursor.takeOperator();
        ExprNode operand = unary();
        return node.apply(operand, cursor.since(symbol.start()));
    }

    private ExprNode postfixed() {
        int start = cursor.peek().start();
        ExprNode result = primary();
        while (true) {
            if (cursor.accept("[")) {
                ExprNode index = expression();
                cursor.expect("]", "after the index");
                result = new ExprNode.Index(result, index, cursor.since(start));
            } else if (cursor.accept(".")) {
                Token member = cursor.identifier("a member or swizzle after '.'");
                result = new ExprNode.Member(result, member, cursor.since(start));
            } else {
                return result;
            }
        }
    }

    private ExprNode primary() {
        if (cursor.at(Token.Kind.NUMBER) || cursor.at("true") || cursor.at("false")) {
            Token literal = cursor.next();
            return new ExprNode.Literal(literal.text(), literal.span());
        }
        if (cursor.accept("(")) {
            ExprNode inner = expression();
            cursor.expect(")", "to close the parenthesis");
            return inner;
        }
        ExprNode.Name name = name("an expression");
        if (!cursor.accept("(")) {
            return name;
        }
        List<ExprNode> arguments = cursor.list(this::expression, ")", "after the argument");
        return new ExprNode.Call(name, arguments, cursor.since(name.span().start()));
    }

    private ExprNode relational(int start, ExprNode first) {
        ExprNode left = shift(start, first);
        BinaryOp op = operator();
        return op != null && RELATIONAL.contains(op)
                ? combine(start, left, op, () -> shift(cursor.peek().start(), unary()))
                : left;
    }

    private ExprNode shift(int start, ExprNode first) {
        BinaryOp op = operator();
        if (op != null && op.isShift()) {
            return combine(start, first, op, this::unary);
        }
        return chain(
                start,
                product(start, first),
                ADDITIVE,
                () -> product(cursor.peek().start(), unary()));
    }

    private ExprNode product(int start, ExprNode first) {
        return chain(start, first, MULTIPLICATIVE, this::unary);
    }

    private ExprNode chain(int start, ExprNode first, Set<BinaryOp> operators, Supplier<ExprNode> operand) {
        ExprNode result = first;
        for (BinaryOp op = operator(); op != null && operators.contains(op); op = operator()) {
            result = combine(start, result, op, operand);
        }
        return result;
    }

    private ExprNode combine(int start, ExprNode left, BinaryOp op, Supplier<ExprNode> operand) {
        cursor.takeOperator();
        ExprNode right = operand.get();
        return new ExprNode.Binary(op, left, right, cursor.since(start));
    }

    private @Nullable BinaryOp operator() {
        if (!cursor.at(Token.Kind.SYMBOL)) {
            return null;
        }
        return cursor.at("--") ? BinaryOp.SUBTRACT : OPERATORS.get(cursor.peek().text());
    }
}
