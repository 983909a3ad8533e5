package bundlescope.wgsl.syntax;

import bundlescope.wgsl.Extension;
import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Limit;
import bundlescope.wgsl.source.Report;
import bundlescope.wgsl.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// Parses a module: its directives and its declarations. Stops at the first error.
public final class Parser {
    private static final Attribute.Kind[] ON_FUNCTIONS = {
        Attribute.Kind.VERTEX,
        Attribute.Kind.FRAGMENT,
        Attribute.Kind.COMPUTE,
        Attribute.Kind.WORKGROUP_SIZE,
        Attribute.Kind.MUST_USE,
        Attribute.Kind.DIAGNOSTIC
    };
    private static final Attribute.Kind[] ON_INPUTS_AND_OUTPUTS = {
        Attribute.Kind.BUILTIN, Attribute.Kind.LOCATION, Attribute.Kind.INTERPOLATE, Attribute.Kind.INVARIANT
    };
    private static final Attribute.Kind[] ON_MEMBERS = Stream.concat(
                    Arrays.stream(ON_INPUTS_AND_OUTPUTS), Stream.of(Attribute.Kind.ALIGN, Attribute.Kind.SIZE))
            .toArray(Attribute.Kind[]::new);

    private final Cursor cursor;
    private final ExpressionParser expressions;
    private final AttributeParser attributes;
    private final StatementParser statements;

    private Parser(String source, Report report) {
        cursor = new Cursor(source);
        expressions = new ExpressionParser(cursor);
        attributes = new AttributeParser(cursor, expressions, report);
        statements = new StatementParser(cursor, expressions, attributes);
    }

    public static ModuleNode parse(String source, Set<Extension> allowed, Report report) {
        Limit.SOURCE_LENGTH.check(source.length(), new Span(0, 0));
        return new Parser(source, report).module(allowed);
    }

    private ModuleNode module(Set<Extension> allowed) {
        Set<Extension> enabled = EnumSet.noneOf(Extension.class);
        while (atDirective()) {
            switch (cursor.next().text()) {
                case "enable" -> extensionNames().forEach(name -> enabled.add(Directives.enable(name, allowed)));
                case "requires" -> extensionNames().forEach(Directives::require);
                default -> {
                    attributes.globalFilter();
                    cursor.expect(";", "after the directive");
                }
            }
        }
        List<DeclNode> declarations = new ArrayList<>();
        while (!cursor.at(Token.Kind.END)) {
            if (!cursor.accept(";")) {
                declarations.add(declaration());
            }
        }
        return new ModuleNode(declarations, enabled, attributes.filters());
    }

    private boolean atDirective() {
        return cursor.at("enable") || cursor.at("requires") || cursor.at("diagnostic");
    }

    private List<Token> extensionNames() {
        if (cursor.at(";")) {
            throw cursor.expected("the name of an extension");
        }
        return cursor.list(() -> cursor.word("the name of an extension"), ";", "after the extension");
    }

    private DeclNode declaration() {
        Attributes given = attributes.parse();
        Token keyword = cursor.peek();
        if (atDirective()) {
            throw new CompileError(
                    keyword.span(), "a directive must come before all declarations, and takes no attributes");
        }
        if (keyword.is("fn")) {
            return attributes.filtered(given.only("a function", ON_FUNCTIONS), () -> function(given));
        }
        DeclNode declaration = switch (keyword.text()) {
            case "var" -> statements.data(given.only("a variable", Attribute.Kind.GROUP, Attribute.Kind.BINDING));
            case "override" -> statements.data(given.only("an override", Attribute.Kind.ID));
            case "const" -> statements.data(given);
            case "const_assert" -> statements.assertion();
            case "alias" -> alias();
            case "struct" -> struct();
            case "let" -> throw new CompileError(keyword.span(), "'let' is only valid in a function; use 'const' here");
            default ->
                throw cursor.expected(
                        "a declaration: 'fn', 'var', 'const', 'override', 'struct', 'alias' or 'const_assert'");
        };
        if (!keyword.is("var") && !keyword.is("override")) {
            given.only("'" + keyword.text() + "'");
        }
        if (!keyword.is("struct")) {
            cursor.expect(";", "after the declaration");
        }
        return declaration;
    }

    private DeclNode alias() {
        cursor.next();
        Token name = cursor.identifier("a name after 'alias'");
        cursor.expect("=", "after the name of the alias");
        return new DeclNode.Alias(name, expressions.name("a type"));
    }

    private DeclNode struct() {
        cursor.next();
        Token name = cursor.identifier("a name after 'struct'");
        cursor.expect("{", "after the name of the structure");
        if (cursor.at("}")) {
            throw cursor.expected("at least one member");
        }
        List<DeclNode.Field> members = cursor.list(() -> field("a member", ON_MEMBERS), "}", "after the member");
        Limit.MEMBERS.check(members.size(), name.span());
        return new DeclNode.Struct(name, members);
    }

    private DeclNode function(Attributes given) {
        cursor.next();
        Token name = cursor.identifier("a name after 'fn'");
        cursor.expect("(", "after the name of the function");
        List<DeclNode.Field> parameters =
                cursor.list(() -> field("a parameter", ON_INPUTS_AND_OUTPUTS), ")", "after the parameter");
        Limit.PARAMETERS.check(parameters.size(), name.span());
        Attributes onResult = Attributes.NONE;
        ExprNode result = null;
        if (cursor.accept("->")) {
            onResult = attributes.parse().only("a return type", ON_INPUTS_AND_OUTPUTS);
            result = expressions.name("a return type");
        }
        return new DeclNode.Fn(
                name, given, parameters, result, onResult, statements.block("to open the body of the function"));
    }

    private DeclNode.Field field(String what, Attribute.Kind[] allowed) {
        Attributes given = attributes.parse().only(what, allowed);
        Token name = cursor.identifier("the name of " + what);
        cursor.expect(":", "and a type after '" + name.text() + "'");
        return new DeclNode.Field(name, given, expressions.name("a type"));
    }
}
