package bundlescope.scene;

import bundlescope.scene.json.JsonException;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.json.SourceMap;
import bundlescope.scene.json.Span;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/// Why a scene cannot be read or run. A mistake in a WebGPU call is not one of these: the run reports it and goes on.
///
/// The message is whole: it names the line and the step where they are known.
public final class SceneException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        /// The file cannot be read, or breaks the format's grammar.
        UNREADABLE,
        /// The device lacks a feature or limit that the scene asks for.
        UNSUPPORTED,
        /// The run went past a limit, or its device was lost.
        FAILED;

        /// The word that reports use.
        public String status() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Kind kind;
    private final String reason;
    private final transient Pointer at;
    private final transient @Nullable Span span;

    public SceneException(Kind kind, String reason, Pointer at) {
        this(kind, reason, at, null);
    }

    private SceneException(Kind kind, String reason, Pointer at, @Nullable Span span) {
        super(place(at, span) + reason);
        this.kind = kind;
        this.reason = reason;
        this.at = at;
        this.span = span;
    }

    public static SceneException unreadable(Pointer at, String reason) {
        return new SceneException(Kind.UNREADABLE, reason, at);
    }

    static SceneException of(JsonException broken) {
        String reason = String.valueOf(broken.getMessage());
        return new SceneException(
                Kind.UNREADABLE, reason, Step.enclosing(broken.at()).orElse(Pointer.ROOT), broken.span());
    }

    /// The same fault, with its line in the text that `source` maps.
    public SceneException locatedIn(SourceMap source) {
        return span != null ? this : new SceneException(kind, reason, at, source.spanOf(at));
    }

    public Kind kind() {
        return kind;
    }

    /// The cause alone, without its place.
    public String reason() {
        return reason;
    }

    /// The value at fault; the root if it is the scene as a whole. [Step#enclosing] gives its step.
    public Pointer at() {
        return at;
    }

    /// Where the fault lies in the text, if that is known.
    public Optional<Span> span() {
        return Optional.ofNullable(span);
    }

    private static String place(Pointer at, @Nullable Span span) {
        StringJoiner place = new StringJoiner(", ", "", ": ").setEmptyValue("");
        if (span != null) {
            place.add("line " + span.line()).add("column " + span.column());
        }
        if (!at.isRoot()) {
            place.add("at " + at);
        }
        return place.toString();
    }
}
