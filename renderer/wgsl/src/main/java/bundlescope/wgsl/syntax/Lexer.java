package bundlescope.wgsl.syntax;

import bundlescope.wgsl.source.Report;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Splits WGSL into tokens. It accepts any text, so an editor can colour a shader while it is being typed.
public final class Lexer {
    private static final Pattern NUMBER = Pattern.compile("""
              0[xX] (?: \\p{XDigit}*+ \\. \\p{XDigit}++ | \\p{XDigit}++ \\. ) (?: [pP] [+-]? \\d++ [fh]? )?
            | 0[xX] \\p{XDigit}++ (?: [pP] [+-]? \\d++ [fh]? | [iu]? )
            | (?: \\d*+ \\. \\d++ | \\d++ \\. ) (?: [eE] [+-]? \\d++ )? [fh]?
            | \\d++ (?: [eE] [+-]? \\d++ [fh]? | [iufh]? )
            """, Pattern.COMMENTS);

    /// By first character, longest first.
    private static final Map<Character, List<String>> SYMBOLS = Stream.of(
                    "<<= >>= && || -> << >> <= >= == != ++ -- += -= *= /= %= &= |= ^= & | ^ ~ ! + - * / % < > = @ ( ) [ ] { } , . : ;"
                            .split(" ", -1))
            .collect(Collectors.groupingBy(symbol -> symbol.charAt(0)));

    private final String source;
    private final Matcher number;
    private int position;

    private Lexer(String source) {
        this.source = source;
        this.number = NUMBER.matcher(source);
    }

    /// All that is not blank space, in order, comments included and with template lists told from comparisons.
    public static List<Token> tokenize(String source) {
        var lexer = new Lexer(source);
        var templates = new TemplateLists();
        while (lexer.skipBlanks()) {
            Token token = lexer.next();
            lexer.position = token.end();
            templates.add(token);
        }
        return templates.tokens();
    }

    private boolean skipBlanks() {
        while (position < source.length() && isBlank(source.charAt(position))) {
            position++;
        }
        return position < source.length();
    }

    private Token next() {
        int first = source.codePointAt(position);
        if (first == '_' || Character.isUnicodeIdentifierStart(first)) {
            return word();
        }
        if (((first >= '0' && first <= '9') || first == '.')
                && number.region(position, source.length()).lookingAt()) {
            return token(Token.Kind.NUMBER, number.end());
        }
        if (source.startsWith("//", position)) {
            return lineComment();
        }
        if (source.startsWith("/*", position)) {
            return blockComment();
        }
        for (String symbol : SYMBOLS.getOrDefault(source.charAt(position), List.of())) {
            if (source.startsWith(symbol, position)) {
                return new Token(Token.Kind.SYMBOL, symbol, position);
            }
        }
        return token(Token.Kind.INVALID, position + Character.charCount(first));
    }

    private Token word() {
        int end = source.offsetByCodePoints(position, 1);
        while (end < source.length() && continuesWord(source.codePointAt(end))) {
            end += Character.charCount(source.codePointAt(end));
        }
        String text = source.substring(position, end);
        return new Token(Vocabulary.classify(text), text, position);
    }

    private Token lineComment() {
        int end = position;
        while (end < source.length() && !Report.isLineBreak(source.charAt(end))) {
            end++;
        }
        return comment(end);
    }

    private Token blockComment() {
        int depth = 0;
        int end = position;
        while (end < source.length()) {
            if (source.startsWith("/*", end)) {
                depth++;
                end += 2;
            } else if (source.startsWith("*/", end)) {
                end += 2;
                if (--depth == 0) {
                    return comment(end);
                }
            } else {
                end++;
            }
        }
        return token(Token.Kind.INVALID, end);
    }

    private Token comment(int end) {
        return token(source.indexOf(0, position, end) < 0 ? Token.Kind.COMMENT : Token.Kind.INVALID, end);
    }

    private Token token(Token.Kind kind, int end) {
        return new Token(kind, source.substring(position, end), position);
    }

    private static boolean continuesWord(int codePoint) {
        return Character.isUnicodeIdentifierPart(codePoint) && !Character.isIdentifierIgnorable(codePoint);
    }

    private static boolean isBlank(char character) {
        return character == ' '
                || character == '\t'
                || Report.isLineBreak(character)
                || character == 0x200e
                || character == 0x200f;
    }
}
