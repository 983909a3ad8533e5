package bundlescope.wgsl.source;

import bundlescope.wgsl.Message;
import bundlescope.wgsl.Severity;
import java.util.ArrayList;
import java.util.List;

/// Collects the messages about one source and gives each its line and column.
public final class Report {
    private static final int MAX_WARNINGS = 100;

    private final String source;
    private final List<Message> messages = new ArrayList<>();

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
        if (severity != Severity.ERROR && messages.size() >= MAX_WARNINGS) {
            return;
        }
        int line = 1;
        int lineStart = 0;
        for (int i = 0; i < span.start(); i++) {
            if (isLineBreak(source.charAt(i)) && !source.startsWith("\r\n", i)) {
                line++;
                lineStart = i + 1;
            }
        }
        messages.add(new Message(
                severity, text, span.start(), span.end() - span.start(), line, span.start() - lineStart + 1));
    }

    public void add(CompileError error) {
        add(Severity.ERROR, error.span(), error.getMessage());
    }

    public List<Message> messages() {
        return List.copyOf(messages);
    }
}
