package bundlescope.ui.tree;

import bundlescope.ui.widgets.Tone;
import bundlescope.ui.workspace.Mark;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/// The problem that a row is marked with.
record RowMark(Role role, Tone tone, String message) {
    /// How the row bears on the problem, the closest first.
    enum Role {
        SURFACES,
        CAUSES,
        HOLDS
    }

    private static final BinaryOperator<RowMark> WEIGHTIER =
            BinaryOperator.minBy(Comparator.comparing((RowMark mark) -> mark.role() == Role.HOLDS)
                    .thenComparing(mark -> mark.tone() != Tone.DANGER)
                    .thenComparing(RowMark::role));

    /// The mark of each row that has one, by the row's index.
    static Map<Integer, RowMark> of(List<Mark> marks, Rows rows) {
        var byRow = new HashMap<Integer, RowMark>();
        for (Mark mark : marks) {
            rows.find(mark.at()).ifPresent(row -> put(byRow, row, Role.SURFACES, mark));
            rows.find(mark.cause()).ifPresent(row -> put(byRow, row, Role.CAUSES, mark));
        }
        return byRow;
    }

    String describe() {
        String kind = tone == Tone.DANGER ? "error" : "warning";
        return switch (role) {
            case SURFACES -> "The " + kind + ": " + message;
            case CAUSES -> "The cause of this " + kind + ": " + message;
            case HOLDS -> "A step inside has this " + kind + ": " + message;
        };
    }

    private static void put(Map<Integer, RowMark> byRow, Row row, Role role, Mark mark) {
        byRow.merge(row.index(), new RowMark(role, mark.tone(), mark.message()), WEIGHTIER);
        Row parent = row.parent();
        if (parent != null) {
            put(byRow, parent, Role.HOLDS, mark);
        }
    }
}
