package bundlescope.wgsl.syntax;

import bundlescope.wgsl.source.CompileError;
import bundlescope.wgsl.source.Report;
import bundlescope.wgsl.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;

/// The parser's place in the tokens.
final class Cursor {
    private final List<Token> tokens = new ArrayList<>();
    private final String source;
    private int index;

    Cursor(String source) {
        this.source = source;
        for (Token token : Lexer.tokenize(source)) {
            if (token.kind() == Token.Kind.INVALID) {
                throw invalid(token);
            }
            if (token.kind() != Token.Kind.COMMENT) {
                tokens.add(token);
            }
        }
        tokens.add(new Token(Token.Kind.END, "", source.length()));
    }

    Token peek() {
        return tokens.get(index);
    }

    Token peekSecond() {
        return tokens.get(Math.min(index + 1, tokens.size() - 1));
    }

    Token previous() {
        return tokens.get(index - 1);
    }

    Token next() {
        return tokens.get(index++);
    }

    boolean at(String spelling) {
        return peek().is(spelling);
    }

    boolean at(Token.Kind kind) {
        return peek().kind() == kind;
    }

    boolean accept(String spelling) {
        boolean found = at(spelling);
        if (found) {
            index++;
        }
        return found;
    }

    void expect(String spelling, String purpose) {
        if (!accept(spelling)) {
            throw expected("'" + spelling + "' " + purpose);
        }
    }

    Token identifier(String what) {
        if (!at(Token.Kind.IDENTIFIER)) {
            throw expected(what);
        }
        return next();
    }

    /// Any word, for the names whose meaning depends on where they stand.
    Token word(String what) {
        return at(Token.Kind.KEYWORD) || at(Token.Kind.RESERVED) ? next() : identifier(what);
    }

    /// Takes an operator of an expression. There `--` is two minus signs, so only the first is taken.
    void takeOperator() {
        if (at("--")) {
            tokens.set(index, new Token(Token.Kind.SYMBOL, "-", peek().start() + 1));
        } else {
            index++;
        }
    }

    /// Items with commas between them and perhaps after them, and then `closer`.
    <T> List<T> list(Supplier<T> item, String closer, String purpose) {
        List<T> items = new ArrayList<>();
        while (!accept(closer)) {
            items.add(item.get());
            if (!accept(",") && !at(closer)) {
                throw expected("',' or '" + closer + "' " + purpose);
            }
        }
        return items;
    }

    /// From `start` to the end of the last token taken.
    Span since(int start) {
        return new Span(start, previous().end());
    }

    CompileError expected(String what) {
        Token token = peek();
        String found = switch (token.kind()) {
            case END -> "the end of the shader";
            case KEYWORD -> "the keyword '" + token.text() + "'";
            case RESERVED -> "the reserved word '" + token.text() + "'";
            case TEMPLATE_START -> "a template list; if '<' and '>' are comparisons here, put them in parentheses";
            default -> "'" + token.text() + "'";
        };
        String advice = Habits.advise(what, tokens.subList(Math.max(0, index - Habits.CONTEXT), index + 1));
        return new CompileError(
                isLineUnfinished(what) ? previous().span() : token.span(),
                "expected " + what + ", found " + found + advice);
    }

    /// A separator that is missing at the end of a line is marked there, and not on the next line, which is right.
    private boolean isLineUnfinished(String expected) {
        return (expected.startsWith("';'") || expected.startsWith("','"))
                && source.substring(previous().end(), peek().start())
                        .chars()
                        .anyMatch(blank -> Report.isLineBreak((char) blank));
    }

    private static CompileError invalid(Token token) {
        int nul = token.text().indexOf(0);
        if (nul < 0 && token.text().startsWith("/*")) {
            return new CompileError(new Span(token.start(), token.start() + 2), "expected '*/' to end this comment");
        }
        int offset = Math.max(nul, 0);
        int codePoint = token.text().codePointAt(offset);
        int start = token.start() + offset;
        String name = Objects.requireNonNullElse(Character.getName(codePoint), "unassigned")
                .toLowerCase(Locale.ROOT);
        return new CompileError(
                new Span(start, start + Character.charCount(codePoint)),
                String.format(Locale.ROOT, "the character U+%04X (%s) is not valid here", codePoint, name)
                        + Habits.advise("", List.of(token)));
    }
}
