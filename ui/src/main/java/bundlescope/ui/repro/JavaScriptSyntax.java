package bundlescope.ui.repro;

import bundlescope.ui.code.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Colours the JavaScript that the export writes. Each group of the pattern is named after its kind of token.
final class JavaScriptSyntax implements Syntax {
    private static final Pattern PIECE = Pattern.compile("""
            (?<COMMENT> //.*+ | /\\*.*?\\*/ )
            | (?<STRING> "(?:[^"\\\\\\n]++|\\\\.)*+" | `(?:[^`\\\\]++|\\\\.)*+` )
            | (?<KEYWORD> \\b(?:await|catch|const|else|false|for|if|let|new|null|throw|true|try|undefined)\\b )
            | (?<NUMBER> \\b\\d[\\w.]*+ )
            | (?<TYPE> \\b(?:GPU\\w++|Math|\\w+Array)\\b )
            | (?<FUNCTION> \\b\\w++(?=\\() )
            | (?<KEY> \\b\\w++(?=:) )
            """, Pattern.COMMENTS);

    @Override
    public List<Token> tokens(String text) {
        List<Token> tokens = new ArrayList<>();
        for (Matcher piece = PIECE.matcher(text); piece.find(); ) {
            for (String kind : PIECE.namedGroups().keySet()) {
                if (piece.start(kind) >= 0) {
                    tokens.add(new Token(piece.start(), piece.end(), Kind.valueOf(kind)));
                }
            }
        }
        return tokens;
    }
}
