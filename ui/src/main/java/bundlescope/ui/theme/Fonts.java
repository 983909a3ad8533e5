package bundlescope.ui.theme;

import java.net.URL;
import java.util.List;
import java.util.Objects;
import javafx.scene.text.Font;

/// The fonts that ship with the application, so that it looks the same, and fits, on every system.
public final class Fonts {
    private static final List<String> FILES = List.of(
            "inter/Inter-Regular.otf",
            "inter/Inter-Italic.otf",
            "inter/Inter-SemiBold.otf",
            "inter/Inter-Bold.otf",
            "jetbrains_mono/JetBrainsMono-Regular.ttf",
            "jetbrains_mono/JetBrainsMono-Italic.ttf",
            "jetbrains_mono/JetBrainsMono-Bold.ttf");

    private static boolean loaded;

    private Fonts() {}

    /// The interface's font, for drawing on a `Canvas`.
    public static Font text(double size) {
        return Font.font("Inter", size);
    }

    /// The font of code and figures, for drawing on a `Canvas`.
    public static Font mono(double size) {
        return Font.font("JetBrains Mono", size);
    }

    static synchronized void load() {
        if (loaded) {
            return;
        }
        loaded = true;
        for (String file : FILES) {
            URL url = Objects.requireNonNull(Fonts.class.getResource("/com/formdev/flatlaf/fonts/" + file), file);
            Font.loadFont(url.toExternalForm(), 12);
        }
    }
}
