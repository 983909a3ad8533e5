package bundlescope.scene.expression;

/// Text that breaks the grammar of expressions or of ids.
public final class ExpressionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int offset;

    public ExpressionException(String message, int offset) {
        super(message);
        this.offset = offset;
    }

    /// Where in the text the fault lies.
    public int offset() {
        return offset;
    }
}
