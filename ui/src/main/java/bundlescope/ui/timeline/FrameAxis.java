package bundlescope.ui.timeline;

import bundlescope.debugger.timeline.Event;
import java.util.List;
import java.util.stream.IntStream;

/// Where each frame's column lies. Setup has the first.
///
/// @param frames how many follow setup
/// @param width of what can be seen
/// @param scrolled how far the columns are moved to the left
record FrameAxis(int frames, double width, double scrolled) {
    private static final double NARROWEST = 40;
    private static final double WIDEST = 120;

    double column() {
        return Math.floor(Math.clamp(width / (frames + 1), NARROWEST, WIDEST));
    }

    /// How far it can be scrolled.
    double overhang() {
        return Math.max(0, column() * (frames + 1) - width);
    }

    double startOf(int frame) {
        return Math.rint((frame + 1) * column() - scrolled);
    }

    int frameAt(double x) {
        return Math.clamp((long) Math.floor((x + scrolled) / column()) - 1, -1, frames - 1);
    }

    IntStream inSight() {
        return IntStream.rangeClosed(frameAt(0), frameAt(width));
    }

    /// The middle of one of the events of a frame, which stand side by side in their order.
    double middleOf(Event event, List<Event> ofFrame) {
        return startOf(event.frame())
                + column() / 2
                + (ofFrame.indexOf(event) - (ofFrame.size() - 1) / 2.0) * Glyphs.SIZE;
    }
}
