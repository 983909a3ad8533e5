package bundlescope.ui.tree;

import java.util.HashMap;
import java.util.Map;

/// Which rows of the command tree are folded.
final class Folds {
    /// A pass, bundle or block with more rows than this starts folded.
    private static final int LONG_FOLD = 200;

    private final Map<String, Boolean> chosen = new HashMap<>();

    boolean isFolded(Row row) {
        if (row.rowsUnder() == 0) {
            return false;
        }
        boolean startsFolded =
                row.kind() == Row.Kind.SETTINGS || (row.kind() == Row.Kind.STEP && row.rowsUnder() > LONG_FOLD);
        return chosen.getOrDefault(row.foldKey(), startsFolded);
    }

    void set(Row row, boolean folded) {
        chosen.put(row.foldKey(), folded);
    }

    void clear() {
        chosen.clear();
    }

    Folds copy() {
        var copy = new Folds();
        copy.chosen.putAll(chosen);
        return copy;
    }
}
