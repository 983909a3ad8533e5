package bundlescope.scene.edit;

import bundlescope.scene.json.Pointer;

/// An edit that was not made. The message says why, in a sentence for the user.
public final class EditDeclined extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final transient Pointer at;

    public EditDeclined(String reason, Pointer at) {
        super(reason, null, false, false);
        this.reason = reason;
        this.at = at;
    }

    public EditDeclined(String reason) {
        this(reason, Pointer.ROOT);
    }

    @Override
    public String getMessage() {
        return reason;
    }

    /// The step or argument that stands in the way, or the root if no one place does.
    public Pointer at() {
        return at;
    }
}
