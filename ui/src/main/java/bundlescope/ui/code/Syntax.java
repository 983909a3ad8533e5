package bundlescope.ui.code;

import java.util.List;

/// Splits source text into the pieces that get a colour.
@FunctionalInterface
public interface Syntax {
    /// Text without colours.
    Syntax PLAIN = _ -> List.of();

    /// The coloured pieces of `text`, in order. The text starts at the start of a line and may be broken.
    List<Token> tokens(String text);

    /// A coloured range, `end` excluded.
    record Token(int start, int end, Kind kind) {}

    /// What a token is. Its style class is its name in lower case after `syntax-`.
    enum Kind {
        KEYWORD,
        TYPE,
        FUNCTION,
        ATTRIBUTE,
        KEY,
        STRING,
        NUMBER,
        COMMENT,
        PLACEHOLDER
    }
}
