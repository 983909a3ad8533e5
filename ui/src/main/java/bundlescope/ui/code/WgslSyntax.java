package bundlescope.ui.code;

import bundlescope.wgsl.syntax.Lexer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// Colours WGSL with the compiler's own lexer.
public final class WgslSyntax implements Syntax {
    /// The predeclared types, and by convention the user's, which start with a capital.
    private static final Pattern TYPE = Pattern.compile(
            "bool|[iuf]32|f16|vec[234][iufh]?|mat[234]x[234][fh]?|array|atomic|ptr|sampler(_comparison)?|texture_\\w+"
                    + "|\\p{Lu}\\w*\\p{Ll}\\w*");

    @Override
    public List<Token> tokens(String text) {
        var words = Lexer.tokenize(text);
        var tokens = new ArrayList<Token>();
        for (int i = 0; i < words.size(); i++) {
            var word = words.get(i);
            String before = i > 0 ? words.get(i - 1).text() : "";
            String after = i + 1 < words.size() ? words.get(i + 1).text() : "";
            Kind kind = switch (word.kind()) {
                case COMMENT -> Kind.COMMENT;
                case NUMBER -> Kind.NUMBER;
                case KEYWORD -> before.equals("@") ? Kind.ATTRIBUTE : Kind.KEYWORD;
                case IDENTIFIER -> kindOfName(before, word.text(), after);
                case SYMBOL -> word.text().equals("@") ? Kind.ATTRIBUTE : null;
                case INVALID -> word.text().startsWith("/*") ? Kind.COMMENT : null;
                case RESERVED, TEMPLATE_START, TEMPLATE_END, END -> null;
            };
            if (kind != null) {
                tokens.add(new Token(word.start(), word.end(), kind));
            }
        }
        return tokens;
    }

    private static @Nullable Kind kindOfName(String before, String name, String after) {
        if (before.equals("@")) {
            return Kind.ATTRIBUTE;
        }
        if (TYPE.matcher(name).matches()) {
            return Kind.TYPE;
        }
        return after.equals("(") ? Kind.FUNCTION : null;
    }
}
