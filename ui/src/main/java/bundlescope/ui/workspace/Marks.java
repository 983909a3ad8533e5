package bundlescope.ui.workspace;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/// The document's problems, from everything that finds some: playback gives the errors, and the trace the warnings.
public final class Marks {
    private final Map<Object, List<Mark>> bySource = new LinkedHashMap<>();
    private final ObservableList<Mark> all = FXCollections.observableArrayList();
    private final ObservableList<Mark> view = FXCollections.unmodifiableObservableList(all);

    public ObservableList<Mark> list() {
        return view;
    }

    /// Replaces the marks that came from one source.
    public void report(Object source, List<Mark> marks) {
        if (!marks.equals(bySource.put(source, marks))) {
            all.setAll(
                    bySource.values().stream().flatMap(List::stream).distinct().toList());
        }
    }
}
