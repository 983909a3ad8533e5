package bundlescope.wgsl.source;

import bundlescope.wgsl.Message;
import bundlescope.wgsl.Severity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/// Collects the messages about one source and gives each its line and column.
public final class Report {
    private static final int MAX_WARNINGS = 100;

    /// A message repeats names, and a name can be as long as the source.
    private static final int MAX_TEXT = 1_000;

    private final String source;
    private final List<Message> messages = new ArrayList<>();

    /// The offset at which each line starts. Most sources have no message, so it is filled on first use.
    private final List<Integer> lineStarts = new ArrayList<>();

    public Report(String source) {
        this.source = source;
    }

    /// Whether WGSL ends a line at this character.
    public static boolean isLineBreak(char character) {
        return (character >= '\n' && character <= '\r')
                || character == 0x85
                || character == 0x2028
                || character == 0x2029;
    }

    public void add(Severity severity, Span span, String text) {
        if (severity == Severity.ERROR || messages.size() < MAX_WARNINGS) {
            int line = lineOf(span);
            messages.add(new Message(
                    severity,
                    abridged(text),
                    span.start(),
                    span.end() - span.start(),
                    line,
                    span.start() - lineStarts.get(line - 1) + 1));
        }
    }

    public void add(CompileError error) {
        add(Severity.ERROR, error.span(), error.getMessage());
    }

    public List<Message> messages() {
        return List.copyOf(messages);
    }

    /// The line on which the span starts, from 1.
    public int lineOf(Span span) {
        if (lineStarts.isEmpty()) {
            lineStarts.add(0);
            for (int i = 0; i < Math.min(source.length(), Limit.SOURCE_LENGTH.maximum()); i++) {
                if (isLineBreak(source.charAt(i)) && !source.startsWith("\r\n", i)) {
                    lineStarts.add(i + 1);
                }
            }
        }
        int found = Collections.binarySearch(lineStarts, span.start());
        return found >= 0 ? found + 1 : -found - 1;
    }

    private static String abridged(String text) {
        int length = text.codePointCount(0, text.length());
        return length <= MAX_TEXT
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MAX_TEXT / 2)) + "…"
                        + text.substring(text.offsetByCodePoints(text.length(), -MAX_TEXT / 2));
    }
}
