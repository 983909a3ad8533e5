package bundlescope.wgsl.syntax;

import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Limit;
import bundlescope.wgsl.source.Span;
import bundlescope.wgsl.source.Words;
import bundlescope.wgsl.tree.BinaryOp;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/// Parses statements, and the declarations that can stand both in a function and in the module.
final class StatementParser {
    private final Cursor cursor;
    private final ExpressionParser expressions;
    private final AttributeParser attributes;
    private int depth;

    StatementParser(Cursor cursor, ExpressionParser expressions, AttributeParser attributes) {
        this.cursor = cursor;
        this.expressions = expressions;
        this.attributes = attributes;
    }

    /// A compound statement with its attributes.
    StmtNode.Block block(String purpose) {
        return braced(purpose, () -> {
            Span opening = cursor.previous().span();
            return new StmtNode.Block(statementsUntil(() -> false), opening);
        });
    }

    /// A `var`, `let`, `const` or `override` without its semicolon.
    DeclNode.Data data(Attributes given) {
        Token first = cursor.next();
        DeclNode.Keyword keyword = Words.parse(DeclNode.Keyword.values(), first.text(), "a declaration", first.span());
        List<ExprNode> template = keyword == DeclNode.Keyword.VAR ? expressions.template() : List.of();
        Token name = cursor.identifier("a name after '" + first.text() + "'");
        ExprNode type = cursor.accept(":") ? expressions.name("a type") : null;
        ExprNode initializer = cursor.accept("=") ? expressions.expression() : null;
        if (initializer == null && (keyword == DeclNode.Keyword.LET || keyword == DeclNode.Keyword.CONST)) {
            throw cursor.expected("'=' and the value of '" + name.text() + "'");
        }
        if (initializer == null && type == null) {
            throw cursor.expected("':' and a type, or '=' and a value, for '" + name.text() + "'");
        }
        return new DeclNode.Data(keyword, name, given, template, type, initializer);
    }

    /// A `const_assert` without its semicolon.
    DeclNode.Assertion assertion() {
        return new DeclNode.Assertion(cursor.next(), expressions.expression());
    }

    private <T> T braced(String purpose, Supplier<T> contents) {
        return attributes.filtered(attributes.parse().only("a block", Attribute.Kind.DIAGNOSTIC), () -> {
            cursor.expect("{", purpose);
            T result = nested(contents);
            cursor.expect("}", "to close the block");
            return result;
        });
    }

    private <T> T nested(Supplier<T> contents) {
        Limit.STATEMENT_DEPTH.check(depth++, cursor.previous().span());
        T result = contents.get();
        depth--;
        return result;
    }

    private List<StmtNode> statementsUntil(BooleanSupplier ending) {
        List<StmtNode> statements = new ArrayList<>();
        while (!cursor.at("}") && !cursor.at(Token.Kind.END) && !ending.getAsBoolean()) {
            if (!cursor.accept(";")) {
                statements.add(statement());
            }
        }
        return statements;
    }

    private StmtNode statement() {
        Attributes given = attributes.parse();
        Supplier<StmtNode> compound = switch (cursor.peek().text()) {
            case "{" -> () -> block("");
            case "if" -> this::ifStatement;
            case "switch" -> this::switchStatement;
            case "loop" -> this::loop;
            case "for" -> this::forLoop;
            case "while" -> this::whileLoop;
            default -> null;
        };
        if (compound != null) {
            return attributes.filtered(given.only("this statement", Attribute.Kind.DIAGNOSTIC), compound);
        }
        given.only("this statement");
        StmtNode statement = terminated();
        cursor.expect(";", "after the statement");
        return statement;
    }

    private StmtNode terminated() {
        Span span = cursor.peek().span();
        if (atBreakIf()) {
            throw new CompileError(span, "'break if' must be the last statement of a continuing block");
        }
        return switch (cursor.peek().text()) {
            case "break" -> new StmtNode.Break(cursor.next().span());
            case "continue" -> new StmtNode.Continue(cursor.next().span());
            case "discard" -> new StmtNode.Discard(cursor.next().span());
            case "return" -> {
                cursor.next();
                yield new StmtNode.Return(cursor.at(";") ? null : expressions.expression(), span);
            }
            case "const_assert" -> new StmtNode.Declare(assertion(), span);
            default -> declarationOrUpdate();
        };
    }

    private StmtNode declarationOrUpdate() {
        Span span = cursor.peek().span();
        return cursor.at("var") || cursor.at("let") || cursor.at("const")
                ? new StmtNode.Declare(data(Attributes.NONE), span)
                : update();
    }

    /// An assignment, an increment, a decrement or a call.
    private StmtNode update() {
        Token first = cursor.peek();
        if (cursor.accept("_")) {
            cursor.expect("=", "after '_'");
            return new StmtNode.Phony(expressions.expression(), first.span());
        }
        if (first.kind() != Token.Kind.IDENTIFIER && !first.is("(") && !first.is("*") && !first.is("&")) {
            throw cursor.expected("a statement");
        }
        ExprNode target = expressions.unary();
        Token operator = cursor.peek();
        BinaryOp op = ExpressionParser.compoundOperator(operator);
        if (op != null || operator.is("=")) {
            cursor.next();
            return new StmtNode.Assign(target, op, expressions.expression(), operator.span());
        }
        if (cursor.accept("++") || cursor.accept("--")) {
            return new StmtNode.Step(target, operator.is("++") ? BinaryOp.ADD : BinaryOp.SUBTRACT, operator.span());
        }
        if (target instanceof ExprNode.Call call && first.kind() == Token.Kind.IDENTIFIER) {
            return new StmtNode.Call(call, first.span());
        }
        throw cursor.expected("'=', another assignment operator, '++' or '--'");
    }

    private StmtNode ifStatement() {
        Span span = cursor.next().span();
        ExprNode condition = expressions.expression();
        StmtNode.Block then = block("after the condition");
        StmtNode otherwise = null;
        if (cursor.accept("else")) {
            otherwise = cursor.at("if") ? nested(this::ifStatement) : block("or 'if' after 'else'");
        }
        return new StmtNode.If(condition, then, otherwise, span);
    }

    private StmtNode switchStatement() {
        Span span = cursor.next().span();
        ExprNode selector = expressions.expression();
        return new StmtNode.Switch(selector, braced("after the selector", () -> clauses(span)), span);
    }

    private List<StmtNode.Clause> clauses(Span statement) {
        List<StmtNode.Clause> clauses = new ArrayList<>();
        List<Span> defaults = new ArrayList<>();
        while (!cursor.at("}")) {
            int defaultsBefore = defaults.size();
            List<ExprNode> selectors = selectors(defaults);
            cursor.accept(":");
            clauses.add(new StmtNode.Clause(
                    selectors, defaults.size() > defaultsBefore, block("after the case selectors")));
        }
        if (defaults.size() != 1) {
            throw new CompileError(
                    defaults.isEmpty() ? statement : defaults.get(1),
                    "a switch statement needs exactly one 'default', found " + defaults.size());
        }
        return clauses;
    }

    private List<ExprNode> selectors(List<Span> defaults) {
        List<ExprNode> selectors = new ArrayList<>();
        if (cursor.at("default")) {
            defaults.add(cursor.next().span());
            return selectors;
        }
        cursor.expect("case", "or 'default' in the switch statement");
        do {
            if (cursor.at("default")) {
                defaults.add(cursor.next().span());
            } else {
                selectors.add(expressions.expression());
            }
        } while (cursor.accept(",") && !cursor.at(":") && !cursor.at("{") && !cursor.at("@"));
        return selectors;
    }

    private StmtNode loop() {
        Span span = cursor.next().span();
        return braced("after 'loop'", () -> {
            var body = new StmtNode.Block(statementsUntil(() -> cursor.at("continuing")), span);
            if (!cursor.accept("continuing")) {
                return new StmtNode.Loop(body, new StmtNode.Block(List.of(), span), null, span);
            }
            return braced("after 'continuing'", () -> continuing(body, span));
        });
    }

    private StmtNode.Loop continuing(StmtNode.Block body, Span span) {
        var continuing = new StmtNode.Block(statementsUntil(this::atBreakIf), span);
        ExprNode breakIf = null;
        if (cursor.accept("break")) {
            cursor.next();
            breakIf = expressions.expression();
            cursor.expect(";", "after the condition of 'break if'");
        }
        return new StmtNode.Loop(body, continuing, breakIf, span);
    }

    private boolean atBreakIf() {
        return cursor.at("break") && cursor.peekSecond().is("if");
    }

    private StmtNode forLoop() {
        Span span = cursor.next().span();
        cursor.expect("(", "after 'for'");
        StmtNode initializer = cursor.at(";") ? null : declarationOrUpdate();
        cursor.expect(";", "after the initializer of the loop");
        ExprNode condition = cursor.at(";") ? null : expressions.expression();
        cursor.expect(";", "after the condition of the loop");
        StmtNode update = cursor.at(")") ? null : update();
        cursor.expect(")", "after the header of the loop");
        return new StmtNode.For(initializer, condition, update, block("to open the body of the loop"), span);
    }

    private StmtNode whileLoop() {
        Span span = cursor.next().span();
        ExprNode condition = expressions.expression();
        return new StmtNode.For(null, condition, null, block("after the condition"), span);
    }
}
