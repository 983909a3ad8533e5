package bundlescope.ui.code;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Colours JSON, broken or not. The method that a step calls and the words of a block stand out from the rest.
public final class JsonSyntax implements Syntax {
    private static final Pattern PIECE = Pattern.compile(
            "(?<string>\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?)(?<colon>\\s*+:)?|(?<number>-?\\d[\\w.+-]*+)|true|false|null");
    private static final List<String> BLOCK_WORDS = List.of("\"repeat\"", "\"as\"", "\"if\"", "\"do\"", "\"else\"");

    @Override
    public List<Token> tokens(String text) {
        var tokens = new ArrayList<Token>();
        String key = "";
        for (Matcher piece = PIECE.matcher(text); piece.find(); ) {
            String string = piece.group("string");
            if (string == null) {
                Kind kind = piece.group("number") == null ? Kind.KEYWORD : Kind.NUMBER;
                tokens.add(new Token(piece.start(), piece.end(), kind));
                continue;
            }
            boolean isKey = piece.group("colon") != null;
            tokens.add(new Token(piece.start(), piece.end("string"), isKey ? keyKind(string) : valueKind(key, string)));
            key = isKey ? string : "";
        }
        return tokens;
    }

    private static Kind keyKind(String key) {
        return BLOCK_WORDS.contains(key) ? Kind.KEYWORD : Kind.KEY;
    }

    private static Kind valueKind(String key, String value) {
        return switch (key) {
            case "\"call\"" -> Kind.FUNCTION;
            case "\"id\"" -> Kind.TYPE;
            case "\"note\"" -> Kind.COMMENT;
            default -> value.startsWith("\"<") && value.endsWith(">\"") ? Kind.PLACEHOLDER : Kind.STRING;
        };
    }
}
