package bundlescope.debugger.bundle;

import bundlescope.debugger.trace.CommandKey;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.webgpu.command.RenderCommand;
import java.util.ArrayList;
import java.util.List;

/// The commands that a bundle has lost and gained since an earlier one. Objects compare by identity, so a group that
/// was made again counts as a change, as it does for the GPU.
public final class BundleDiff {
    /// A command that only one of the two has.
    ///
    /// @param index its place in the earlier bundle if it is removed, and else in the later
    public record Change(boolean added, int index, RenderCommand command) {}

    /// Past this, the differing middles are compared place by place, which is quick but may list more than is needed.
    private static final long MOST_PAIRS = 4_000_000;

    private final TracedBundle earlier;
    private final TracedBundle later;
    private final List<CommandKey> before;
    private final List<CommandKey> after;
    private final List<Change> changes = new ArrayList<>();
    private int start;
    private int beforeEnd;
    private int afterEnd;

    private BundleDiff(TracedBundle earlier, TracedBundle later) {
        this.earlier = earlier;
        this.later = later;
        before = CommandKey.allOf(earlier);
        after = CommandKey.allOf(later);
        beforeEnd = before.size();
        afterEnd = after.size();
    }

    public static List<Change> between(TracedBundle earlier, TracedBundle later) {
        var diff = new BundleDiff(earlier, later);
        diff.trimCommonEnds();
        if ((diff.beforeEnd - diff.start + 1L) * (diff.afterEnd - diff.start + 1L) <= MOST_PAIRS) {
            diff.compareByCommonRuns();
        } else {
            diff.compareByPlace();
        }
        return diff.changes;
    }

    private void trimCommonEnds() {
        while (start < beforeEnd && start < afterEnd && same(start, start)) {
            start++;
        }
        while (start < beforeEnd && start < afterEnd && same(beforeEnd - 1, afterEnd - 1)) {
            beforeEnd--;
            afterEnd--;
        }
    }

    private void compareByCommonRuns() {
        int olds = beforeEnd - start;
        int news = afterEnd - start;
        // The length of the longest common subsequence from each pair of places on.
        int[][] common = new int[olds + 1][news + 1];
        for (int i = olds - 1; i >= 0; i--) {
            for (int j = news - 1; j >= 0; j--) {
                common[i][j] = same(start + i, start + j)
                        ? common[i + 1][j + 1] + 1
                        : Math.max(common[i + 1][j], common[i][j + 1]);
            }
        }
        int i = 0;
        int j = 0;
        while (i < olds || j < news) {
            if (i < olds && j < news && same(start + i, start + j)) {
                i++;
                j++;
            } else if (j == news || (i < olds && common[i + 1][j] >= common[i][j + 1])) {
                remove(start + i++);
            } else {
                add(start + j++);
            }
        }
    }

    private void compareByPlace() {
        for (int index = start; index < Math.max(beforeEnd, afterEnd); index++) {
            boolean kept = index < beforeEnd && index < afterEnd && same(index, index);
            if (!kept && index < beforeEnd) {
                remove(index);
            }
            if (!kept && index < afterEnd) {
                add(index);
            }
        }
    }

    private boolean same(int old, int now) {
        return before.get(old).equals(after.get(now));
    }

    private void remove(int index) {
        changes.add(new Change(false, index, earlier.commands().get(index)));
    }

    private void add(int index) {
        changes.add(new Change(true, index, later.commands().get(index)));
    }
}
