package bundlescope.scene.json;

/// Text that is not JSON, or is past a limit of the reader.
public final class JsonException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Span span;
    private final transient Pointer at;

    JsonException(String message, Span span, Pointer at) {
        super(message);
        this.span = span;
        this.at = at;
    }

    public Span span() {
        return span;
    }

    /// How far into the tree the reader had come.
    public Pointer at() {
        return at;
    }
}
