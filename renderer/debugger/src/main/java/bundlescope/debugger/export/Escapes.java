package bundlescope.debugger.export;

import bundlescope.scene.json.Json;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Keeps a scene's text as text in JavaScript and in HTML, also where the JavaScript lies in a script element.
final class Escapes {
    /// What would end a script element, or change how HTML looks for its end.
    private static final Pattern MARKUP = Pattern.compile("<(?=[/!])");

    private static final Pattern TEMPLATE_SYNTAX = Pattern.compile("[\\\\`]|\\$(?=\\{)");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}&&[^\\n\\t]]");

    private Escapes() {}

    /// A string literal; a template literal if the text has several lines.
    static String string(String text) {
        if (!text.contains("\n")) {
            return data(Json.of(text));
        }
        String literal = TEMPLATE_SYNTAX.matcher(text).replaceAll("\\\\$0");
        return "`" + withoutMarkup(printable(literal)) + "`";
    }

    /// A JSON value as a JavaScript literal.
    static String data(Json value) {
        return withoutMarkup(value.toString());
    }

    /// The text as line comments.
    static List<String> comment(String text) {
        return text.lines()
                .map(line -> ("// " + withoutMarkup(printable(line))).strip())
                .toList();
    }

    static String html(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private static String withoutMarkup(String literal) {
        return MARKUP.matcher(literal).replaceAll("\\\\x3C");
    }

    private static String printable(String text) {
        return UNPRINTABLE
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        "\\u%04x".formatted((int) found.group().charAt(0))));
    }
}
