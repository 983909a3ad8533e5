package bundlescope.wgsl.syntax;

import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Report;
import bundlescope.wgsl.source.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/// Parses attributes, and keeps track of the diagnostic filters that they open.
final class AttributeParser {
    /// The attributes that belong to extensions which no device of ours has.
    private static final Map<String, String> EXTENSION_ATTRIBUTES =
            Map.of("blend_src", "dual_source_blending", "subgroup_size", "subgroup_size_control");

    private final Cursor cursor;
    private final ExpressionParser expressions;
    private final Report report;
    private final DiagnosticFilters filters = new DiagnosticFilters();

    AttributeParser(Cursor cursor, ExpressionParser expressions, Report report) {
        this.cursor = cursor;
        this.expressions = expressions;
        this.report = report;
    }

    DiagnosticFilters filters() {
        return filters;
    }

    Attributes parse() {
        if (!cursor.at("@")) {
            return Attributes.NONE;
        }
        List<Attribute> all = new ArrayList<>();
        Set<Attribute.Kind> seen = EnumSet.noneOf(Attribute.Kind.class);
        while (cursor.at("@")) {
            Attribute attribute = attribute();
            if (!seen.add(attribute.kind()) && attribute.kind() != Attribute.Kind.DIAGNOSTIC) {
                throw new CompileError(attribute.span(), attribute.kind() + " is given twice");
            }
            all.add(attribute);
        }
        return new Attributes(all);
    }

    /// Parses `construct` as the range of the diagnostic filters among `attributes`.
    <T> T filtered(Attributes attributes, Supplier<T> construct) {
        DiagnosticFilters.Level outer = filters.open(attributes, report);
        T result = construct.get();
        filters.close(cursor.previous().end(), outer);
        return result;
    }

    /// Parses the rest of a `diagnostic` directive.
    void globalFilter() {
        List<Token> words =
                arguments(Attribute.Kind.DIAGNOSTIC, cursor.previous().start()).words();
        filters.addGlobal(words.getFirst(), words.getLast(), report);
    }

    private Attribute attribute() {
        int start = cursor.next().start();
        Token name = cursor.word("an attribute's name after '@'");
        String extension = EXTENSION_ATTRIBUTES.get(name.text());
        if (extension != null) {
            throw Directives.unavailable("@" + name.text(), extension, name.span());
        }
        return arguments(Words.parse(Attribute.Kind.values(), name.text(), "an attribute", name.span()), start);
    }

    private Attribute arguments(Attribute.Kind kind, int start) {
        if (kind.most == 0) {
            if (cursor.at("(")) {
                throw new CompileError(cursor.peek().span(), kind + " takes no arguments and no parentheses");
            }
            return new Attribute(kind, List.of(), List.of(), cursor.since(start));
        }
        cursor.expect("(", "after '" + Words.of(kind) + "'");
        List<ExprNode> values =
                kind.takesWords() ? List.of() : cursor.list(expressions::expression, ")", "after the argument");
        List<Token> words = kind.takesWords() ? cursor.list(this::dottedWord, ")", "after the argument") : List.of();
        int count = values.size() + words.size();
        if (count < kind.fewest || count > kind.most) {
            throw new CompileError(
                    cursor.since(start),
                    kind + " takes " + Words.count(kind.fewest, kind.most, "argument") + ", found " + count);
        }
        return new Attribute(kind, values, words, cursor.since(start));
    }

    /// A word, or two with a dot between them as in the name of a vendor's diagnostic rule.
    private Token dottedWord() {
        Token first = cursor.identifier("a name");
        return cursor.accept(".")
                ? new Token(
                        first.kind(),
                        first.text() + "."
                                + cursor.identifier("a name after '.'").text(),
                        first.start())
                : first;
    }
}
