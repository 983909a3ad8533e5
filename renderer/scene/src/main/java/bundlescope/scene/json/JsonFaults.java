package bundlescope.scene.json;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;

/// Puts Jackson's messages, which speak to programmers, into words for the person who typed the file.
final class JsonFaults {
    private record Wording(Pattern original, String words) {
        Wording(String original, String words) {
            this(Pattern.compile("(?s)" + original + ".*"), words);
        }
    }

    private static final String CHARACTER = "Unexpected character \\(('.'|\\(CTRL-CHAR, code \\d+\\)).*?\\)+:? ";

    /// The first that matches counts.
    private static final List<Wording> WORDINGS = List.of(
            new Wording(
                    "Unexpected end-of-input",
                    "the text ends in the middle of the JSON: it is cut off, or a bracket or quote is not closed"),
            new Wording(
                    "Unexpected character \\('[/#]'",
                    "JSON has no comments: put the text in a step's \"note\" or the scene's \"notes\""),
            new Wording("Duplicate \\w+ \\w+ (.*)", "duplicate key $1: keep one of the two"),
            new Wording(
                    "Unexpected character \\('`'",
                    "JSON has no backticks: leave out Markdown's fence, and quote with \""),
            new Wording("Invalid UTF-8", "the text is not UTF-8 or UTF-16: save the file as UTF-8"),
            new Wording(
                    "Unexpected character \\('(['‘’“”„])'",
                    "JSON takes only straight double quotes (\"), and this is $1"),
            new Wording(
                    "Unexpected character \\('\u00A0'",
                    "this is a no-break space, which JSON does not take for a space"),
            new Wording(
                    "Illegal unquoted character \\(\\(CTRL-CHAR, code 1[03]\\)",
                    "a string runs past the end of its line: close it, or write several lines as a list of strings"),
            new Wording("Illegal unquoted character \\(\\(CTRL-CHAR, code 9\\)", "write a tab in a string as \\\\t"),
            new Wording(
                    "Unrecognized character escape",
                    "a backslash in a string starts an escape: write \\\\\\\\ for the character itself"),
            new Wording(
                    "(?:Non-standard token|.*(?:hexadecimal number|plus signs|Leading zeroes))",
                    "JSON has no number of this form: in quotes, as an expression, it may be 0x10, NaN or Infinity"),
            new Wording("Unrecognized token ('.*?')", "expected a value, not $1: names and expressions go in quotes"),
            new Wording(CHARACTER + "was expecting double-quote", "expected a key in double quotes, not $1"),
            new Wording(CHARACTER + "was expecting comma", "expected a comma or a closing bracket, not $1"),
            new Wording(CHARACTER + "was expecting a colon", "expected a colon after the key, not $1"),
            new Wording(CHARACTER + "expected a (?:valid )?value", "expected a JSON value, not $1"),
            new Wording("Unexpected close marker ('.'): expected ('.')", "expected $2, not $1"),
            new Wording(
                    "Number value length .*allowed \\((\\d+)", "a number is longer than the limit of $1 characters"),
            new Wording("Name length .*allowed \\((\\d+)", "a key is longer than the limit of $1 characters"));

    private JsonFaults() {}

    static String explain(JacksonException fault) {
        String message = fault.getOriginalMessage();
        for (Wording wording : WORDINGS) {
            Matcher match = wording.original().matcher(message);
            if (match.matches()) {
                return match.replaceFirst(wording.words());
            }
        }
        String plain = message.replaceAll("(?s)(: enable `| \\(for \\w+ starting at| \\(consider enabling).*", "");
        return "not JSON: " + Character.toLowerCase(plain.charAt(0)) + plain.substring(1);
    }
}
