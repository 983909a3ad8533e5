package bundlescope.webgpu.diagnostic;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// What is said of a broken rule.
///
/// @param message a sentence in which each `{name}` stands for a value
/// @param section an anchor in the WebGPU specification
public record RuleText(String message, String fix, String section) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

    /// The names of the values, in the order in which the message first uses them.
    public List<String> valueNames() {
        return PLACEHOLDER
                .matcher(message)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }

    String format(Map<String, Object> values) {
        return PLACEHOLDER
                .matcher(message)
                .replaceAll(match -> Matcher.quoteReplacement(Diagnostic.describe(values.get(match.group(1)))));
    }
}
