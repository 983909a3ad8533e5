package bundlescope.ui.bundle;

import bundlescope.ui.widgets.Tone;
import java.util.AbstractList;
import java.util.List;
import java.util.function.IntFunction;

/// A row of one of the pane's lists.
///
/// @param margin a number or a sign at its start
/// @param remark a word or two at its end
/// @param help what its tooltip adds
/// @param action what choosing it does
record Line(String margin, int depth, Fold fold, String text, String remark, Tone tone, String help, Runnable action) {
    enum Fold {
        NONE,
        FOLDED,
        UNFOLDED
    }

    Line(String margin, String text, String remark, Tone tone, String help, Runnable action) {
        this(margin, 0, Fold.NONE, text, remark, tone, help, action);
    }

    /// Rows that are made only as they come into sight.
    static List<Line> lazily(int count, IntFunction<Line> line) {
        return new AbstractList<>() {
            @Override
            public Line get(int index) {
                return line.apply(index);
            }

            @Override
            public int size() {
                return count;
            }
        };
    }
}
