package bundlescope.ui.files;

import bundlescope.ui.workspace.Settings;
import java.nio.file.Path;

/// The files that were open when a process died. Each is opened only with a question, until the user runs it again.
record CrashSuspects(Settings settings) {
    void add(Path file) {
        settings.put(key(file), true);
    }

    boolean contains(Path file) {
        return !settings.get(key(file), "").isEmpty();
    }

    void clear(Path file) {
        settings.put(key(file), "");
    }

    private static String key(Path file) {
        return "suspect." + file;
    }
}
