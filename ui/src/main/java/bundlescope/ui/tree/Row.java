package bundlescope.ui.tree;

import bundlescope.scene.Step;
import bundlescope.scene.edit.Definition;
import bundlescope.scene.json.Pointer;
import org.jspecify.annotations.Nullable;

/// One line of the command tree. The rows under it are the ones that follow it in [Rows], up to [#end()].
final class Row {
    enum Kind {
        /// The scene's title, canvas, device or params.
        SETTINGS,
        /// `setup`, `frame` or an `else`.
        LIST,
        STEP
    }

    private final Kind kind;
    private final Pointer at;
    private final int index;
    private final @Nullable Row parent;
    private final @Nullable Step step;
    private @Nullable Definition group;
    private String foldKey = "";
    private int end;

    Row(Kind kind, Pointer at, int index, @Nullable Row parent, @Nullable Step step) {
        this.kind = kind;
        this.at = at;
        this.index = index;
        this.parent = parent;
        this.step = step;
        end = index + 1;
    }

    Kind kind() {
        return kind;
    }

    Pointer at() {
        return at;
    }

    /// Its place among all rows, folded or not.
    int index() {
        return index;
    }

    /// The index after the last row under it.
    int end() {
        return end;
    }

    @Nullable
    Row parent() {
        return parent;
    }

    @Nullable
    Step step() {
        return step;
    }

    /// The pass or bundle that begins at this row and whose steps are under it.
    @Nullable
    Definition group() {
        return group;
    }

    /// Names a fold in a way that outlasts the edits that shift its pointer.
    String foldKey() {
        return foldKey;
    }

    int depth() {
        return parent == null ? 0 : parent.depth() + 1;
    }

    int rowsUnder() {
        return end - index - 1;
    }

    /// Whether the step, or a block around it, is switched off.
    boolean isOff() {
        for (Row row = this; row != null; row = row.parent) {
            if (row.step != null && row.step.off() && at.startsWith(row.at)) {
                return true;
            }
        }
        return false;
    }

    void open(String key, @Nullable Definition begun) {
        foldKey = key;
        group = begun;
    }

    void close(int after) {
        end = after;
    }
}
