package bundlescope.wgsl.syntax;

import bundlescope.wgsl.source.Span;

/// A piece of the source that starts at `start`, in UTF-16 units.
public record Token(Kind kind, String text, int start) {
    public enum Kind {
        IDENTIFIER,
        KEYWORD,
        /// A word that WGSL keeps for later and that is not valid anywhere.
        RESERVED,
        NUMBER,
        SYMBOL,
        /// The `<` that opens a template list.
        TEMPLATE_START,
        /// The `>` that closes a template list.
        TEMPLATE_END,
        COMMENT,
        /// A character that starts no token, or a comment that has no end or holds a null character.
        INVALID,
        /// The end of the source. Only the parser sees it.
        END
    }

    public int end() {
        return start + text.length();
    }

    public Span span() {
        return new Span(start, end());
    }

    /// Whether it is that symbol or keyword.
    boolean is(String spelling) {
        return (kind == Kind.SYMBOL || kind == Kind.KEYWORD) && text.equals(spelling);
    }
}
