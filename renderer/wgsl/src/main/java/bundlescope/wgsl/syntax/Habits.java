package bundlescope.wgsl.syntax;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/// Explains the syntax errors that come from the habits of other languages, and of WGSL's drafts.
final class Habits {
    /// Tokens looked at before the one that the parser refuses.
    static final int CONTEXT = 3;

    /// @param expected found in what the parser wanted
    /// @param tokens matches the end of the tokens, which have a space before each and end with the refused one
    private record Row(Pattern expected, Pattern tokens, String advice) {
        Row(String expected, String tokens, String advice) {
            this(Pattern.compile(expected), Pattern.compile(" (?:" + tokens + ")$"), advice);
        }
    }

    private static final String ANY = "";
    private static final String NAME = "[\\p{L}_]\\S*+";

    private static final List<Row> ROWS = List.of(
            new Row(ANY, "\\?", "WGSL has no '?:'; write 'select(ifFalse, ifTrue, condition)'"),
            new Row(ANY, "#", "WGSL has no preprocessor; declare a 'const' or an 'override'"),
            new Row(ANY, "[\"'`]", "WGSL has no strings"),
            new Row(ANY, "\\+\\+", "'++' follows a variable, as a statement of its own"),
            new Row("an expression", "\\[", "an array is written 'array(1, 2, 3)'"),
            new Row("an expression", "mod", "WGSL has the operator '%', whose result has the sign of its left operand"),
            new Row("a statement", "do", "WGSL has no 'do'; write 'loop { ... continuing { break if done; } }'"),
            new Row("a statement", "fn|struct", "a '}' may be missing before it"),
            new Row("a declaration", "\\}", "it closes nothing"),
            new Row("a declaration", "\\[", "an attribute is written '@name(arguments)'"),
            new Row(
                    "a declaration",
                    "uniform|layout|cbuffer",
                    "write '@group(0) @binding(0) var<uniform> name: type;'"),
            new Row("a declaration", "type|typedef", "write 'alias Name = type;'"),
            new Row("a declaration", "void|function|float\\d?|vec\\d", "a function is 'fn name(a: type) -> type { }'"),
            new Row("after the member", ";", "commas separate the members of a structure"),
            new Row("body of the function", "\\) :", "a return type follows '->'"),
            new Row("after the condition$", "=", "a comparison is '=='"),
            new Row(
                    "^'\\{'.*(condition|'else'|selectors|body of the loop)$",
                    NAME,
                    "WGSL needs the braces even around one statement"),
            new Row("assignment operator", "(?:elif|elseif) \\S+", "write 'else if'"),
            new Row("assignment operator", NAME + " " + NAME, "a variable is declared as 'var name: type = value;'"),
            new Row("^':'|^'='", NAME + " " + NAME, "the type follows the name, as in 'name: type'"),
            new Row(ANY, "\\( [fiu]32 \\) \\S+", "a conversion is written like a call, as in 'f32(x)'"),
            new Row(ANY, "\\. " + NAME + " \\(", "WGSL has no methods; write 'function(value)'"),
            new Row(ANY, ": \\S+ \\[", "an array type is written 'array<type, count>'"),
            new Row("^';'", "= " + NAME + " \\{", "a structure is made like a call, with its members in order"));

    private Habits() {}

    /// `; advice`, or nothing.
    ///
    /// @param tokens those before the refused one, and then that one
    static String advise(String expected, List<Token> tokens) {
        String text = tokens.stream().map(token -> " " + token.text()).collect(Collectors.joining());
        return ROWS.stream()
                .filter(row -> row.expected().matcher(expected).find()
                        && row.tokens().matcher(text).find())
                .findFirst()
                .map(row -> "; " + row.advice())
                .orElse("");
    }
}
