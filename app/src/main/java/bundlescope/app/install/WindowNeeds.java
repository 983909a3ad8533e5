package bundlescope.app.install;

import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.util.List;

/// What JavaFX needs of a Linux system. Windows and macOS always have all that it needs.
final class WindowNeeds {
    private record Library(String file, String debian, String fedora) {
        boolean loads() {
            try {
                // Never unloaded, which GTK does not survive.
                var _ = SymbolLookup.libraryLookup(file, Arena.global());
                return true;
            } catch (IllegalArgumentException _) {
                return false;
            }
        }
    }

    private static final boolean IS_LINUX = System.getProperty("os.name").equals("Linux");
    private static final List<Library> LIBRARIES = List.of(
            new Library("libgtk-3.so.0", "libgtk-3-0", "gtk3"), new Library("libXtst.so.6", "libxtst6", "libXtst"));

    private WindowNeeds() {}

    /// A sentence for each thing that is missing.
    static List<String> missing() {
        return LIBRARIES.stream()
                .filter(library -> IS_LINUX && !library.loads())
                .map(library -> "%s is missing. Install it: %s on Debian and Ubuntu, %s on Fedora."
                        .formatted(library.file(), library.debian(), library.fedora()))
                .toList();
    }

    /// JavaFX draws through X11, under Wayland too.
    static boolean hasDisplay() {
        return !IS_LINUX || !System.getenv().getOrDefault("DISPLAY", "").isEmpty();
    }
}
