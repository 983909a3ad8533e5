package bundlescope.ui.files;

import bundlescope.ui.workspace.Settings;
import bundlescope.ui.workspace.Source;
import bundlescope.ui.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/// The files last opened or saved, newest first.
public final class RecentFiles {
    private static final int MOST = 8;

    private final Settings settings;
    private final ObservableList<Path> files = FXCollections.observableArrayList();
    private final ObservableList<Path> view = FXCollections.unmodifiableObservableList(files);

    private RecentFiles(Workspace workspace) {
        settings = workspace.settings();
        for (int i = 0; i < MOST; i++) {
            settings.getPath(key(i)).ifPresent(files::add);
        }
        workspace.document().sourceProperty().subscribe(source -> {
            if (source instanceof Source.File(Path file)) {
                store(Stream.concat(Stream.of(file), files.stream())
                        .distinct()
                        .limit(MOST)
                        .toList());
            }
        });
    }

    public static RecentFiles of(Workspace workspace) {
        return workspace.shared(RecentFiles.class, RecentFiles::new);
    }

    public ObservableList<Path> list() {
        return view;
    }

    void forget(Path file) {
        store(files.stream().filter(other -> !other.equals(file)).toList());
    }

    void clear() {
        store(List.of());
    }

    private void store(List<Path> list) {
        files.setAll(list);
        for (int i = 0; i < MOST; i++) {
            settings.put(key(i), i < list.size() ? list.get(i) : "");
        }
    }

    private static String key(int index) {
        return "recent." + index;
    }
}
