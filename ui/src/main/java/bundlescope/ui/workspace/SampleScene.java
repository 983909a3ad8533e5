package bundlescope.ui.workspace;

import bundlescope.scene.Scene;
import java.util.Locale;
import java.util.function.Supplier;

/// A scene that comes with the application.
///
/// @param name its group and its own name, such as `basics/triangle`
/// @param loader reads it, on any thread
public record SampleScene(String name, String title, Supplier<Scene> loader) {
    public String group() {
        return name.substring(0, name.indexOf('/'));
    }

    /// The group as a heading: "Basics".
    public String groupName() {
        return inWords(group());
    }

    /// Its own name in words: "Live uniform".
    public String displayName() {
        return inWords(name.substring(name.indexOf('/') + 1));
    }

    private static String inWords(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1).replace('-', ' ');
    }
}
