package bundlescope.app.cli;

import bundlescope.scene.json.Json;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/// A command's output. Scenes and file names come from strangers, so no control character of theirs gets through.
public record Terminal(PrintWriter out, PrintWriter err) {
    /// Control characters, and the marks that reorder or break a line.
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}&&[^\\t]]");

    public static Terminal of(@Nullable CommandSpec command) {
        Objects.requireNonNull(command);
        return new Terminal(
                command.commandLine().getOut(), command.commandLine().getErr());
    }

    /// The text with each unsafe character, line breaks included, spelled out.
    public static String safe(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(match -> "\\\\u%04x".formatted((int) match.group().charAt(0)));
    }

    /// Prints one line for people.
    public void line(String text) {
        out.println(safe(text));
    }

    /// Prints text that may have several lines, each behind `indent`.
    public void lines(String indent, String text) {
        text.lines().forEach(line -> line(indent + line));
    }

    /// Prints one line of JSON, and flushes it.
    public void json(Json value) {
        out.print(value + "\n");
        out.flush();
    }

    /// Prints a line on standard error, behind the program's name.
    public void complain(String text) {
        err.println("bundlescope: " + safe(text));
    }

    /// A count with its noun: "1 error", "2 errors".
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
