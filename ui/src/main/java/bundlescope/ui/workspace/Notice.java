package bundlescope.ui.workspace;

import bundlescope.ui.widgets.Tone;
import java.util.List;

/// Something to tell the user, with what they can do about it.
public record Notice(Tone tone, String title, String detail, List<Offer> offers) {
    /// A button of a notice. Taking it dismisses the notice.
    public record Offer(String text, Runnable action) {}

    /// Whether the notice may leave unread: nothing is wrong, and nothing is offered.
    public boolean passing() {
        return offers.isEmpty() && tone != Tone.DANGER && tone != Tone.WARNING;
    }
}
