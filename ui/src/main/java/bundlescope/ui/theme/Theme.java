package bundlescope.ui.theme;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;

/// AtlantaFX's two Primer themes, each with Bundlescope's colours laid over it.
public enum Theme {
    LIGHT(new PrimerLight().getUserAgentStylesheet(), "light.css"),
    DARK(new PrimerDark().getUserAgentStylesheet(), "dark.css");

    private static final List<String> SHARED = List.of("controls.css", "widgets.css", "frame.css");

    private final String base;
    private final String colors;

    Theme(String base, String colors) {
        this.base = base;
        this.colors = colors;
    }

    public Theme other() {
        return this == LIGHT ? DARK : LIGHT;
    }

    /// Makes this the application's theme. The panes' own stylesheets stay last in the list, so that they win.
    public void applyTo(List<String> stylesheets) {
        Fonts.load();
        Application.setUserAgentStylesheet(base);
        if (stylesheets.isEmpty()) {
            stylesheets.add(url(colors));
            SHARED.forEach(name -> stylesheets.add(url(name)));
        } else {
            stylesheets.set(0, url(colors));
        }
    }

    private static String url(String name) {
        return Objects.requireNonNull(Theme.class.getResource(name), name).toExternalForm();
    }
}
