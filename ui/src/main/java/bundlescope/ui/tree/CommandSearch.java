package bundlescope.ui.tree;

import bundlescope.scene.Step;
import bundlescope.ui.editing.Worker;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/// Finds the steps whose text holds every word of a phrase, folded away or not, and selects them in turn.
final class CommandSearch {
    private final TreeModel model;
    private final Worker worker = new Worker();
    private final StringProperty phrase = new SimpleStringProperty("");
    private final ReadOnlyStringWrapper status = new ReadOnlyStringWrapper("");

    /// The match last selected since the phrase changed.
    private @Nullable Row shown;

    CommandSearch(TreeModel model) {
        this.model = model;
        phrase.subscribe(_ -> {
            shown = null;
            search(matches -> status.set(describe(matches.size())));
        });
    }

    StringProperty phraseProperty() {
        return phrase;
    }

    ReadOnlyStringProperty statusProperty() {
        return status.getReadOnlyProperty();
    }

    /// Whether the selection is the one that the search made, with no edit since.
    boolean isAtMatch() {
        return model.lead().filter(lead -> lead == shown).isPresent();
    }

    /// Selects the next match or the one before, and then runs `found`.
    void step(boolean forward, Runnable found) {
        search(matches -> {
            if (matches.isEmpty()) {
                status.set(describe(0));
                return;
            }
            int chosen = shown != null ? beside(matches, forward) : best(matches);
            shown = matches.get(chosen);
            status.set((chosen + 1) + " of " + matches.size());
            var at = matches.get(chosen).at();
            model.editing().select(List.of(at), at);
            found.run();
        });
    }

    private void search(Consumer<List<Row>> done) {
        Rows rows = model.rows();
        List<String> words = List.of(wanted().split("\\s+"));
        boolean blank = wanted().isEmpty();
        worker.compute(
                model.editing().isLarge() && !blank,
                () -> blank
                        ? List.of()
                        : rows.all().stream()
                                .filter(row -> matches(row, rows, words))
                                .toList(),
                done);
    }

    private static boolean matches(Row row, Rows rows, List<String> words) {
        if (row.step() == null) {
            return false;
        }
        String text = RowText.inFull(row, rows.outline().scene()).toLowerCase(Locale.ROOT);
        return words.stream().allMatch(text::contains);
    }

    /// The first call of exactly that method, so that "draw" leads to a draw and not to a param named `draws`.
    private int best(List<Row> matches) {
        for (int i = 0; i < matches.size(); i++) {
            if (matches.get(i).step() instanceof Step.Call call && call.method().equalsIgnoreCase(wanted())) {
                return i;
            }
        }
        return 0;
    }

    private int beside(List<Row> matches, boolean forward) {
        int current = model.lead().map(Row::index).orElse(0);
        int before = (int) matches.stream()
                .takeWhile(row -> forward ? row.index() <= current : row.index() < current)
                .count();
        return Math.floorMod(forward ? before : before - 1, matches.size());
    }

    private String describe(int count) {
        return wanted().isEmpty() ? "" : count == 0 ? "No match" : count + " found";
    }

    private String wanted() {
        return phrase.get().strip().toLowerCase(Locale.ROOT);
    }
}
