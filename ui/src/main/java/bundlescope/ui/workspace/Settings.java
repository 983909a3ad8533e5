package bundlescope.ui.workspace;

import bundlescope.ui.theme.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/// What the window remembers from one start to the next, as a properties file in the settings folder.
///
/// Settings are a convenience: a file that cannot be read or written is logged, and the defaults serve.
public final class Settings {
    private static final System.Logger LOG = System.getLogger(Settings.class.getName());

    private final Path folder;
    private final Properties values = new Properties();
    private final ObjectProperty<Theme> theme = new SimpleObjectProperty<>();

    public Settings(Path folder) {
        this.folder = folder;
        if (Files.exists(file())) {
            try (var in = Files.newInputStream(file())) {
                values.load(in);
            } catch (IOException | IllegalArgumentException e) {
                LOG.log(System.Logger.Level.WARNING, "Cannot read {0}: {1}", file(), e.getMessage());
            }
        }
        theme.set(get("theme", "").equals(Theme.LIGHT.name()) ? Theme.LIGHT : Theme.DARK);
        theme.subscribe(() -> put("theme", theme.get().name()));
    }

    /// Where this platform keeps an application's settings.
    public static Path usualFolder() {
        String system = System.getProperty("os.name");
        Path home = Path.of(System.getProperty("user.home"));
        if (system.startsWith("Windows")) {
            return folderIn("APPDATA", home).resolve("Bundlescope");
        }
        return system.startsWith("Mac")
                ? home.resolve("Library/Application Support/Bundlescope")
                : folderIn("XDG_CONFIG_HOME", home.resolve(".config")).resolve("bundlescope");
    }

    private static Path folderIn(String variable, Path otherwise) {
        String value = System.getenv(variable);
        return value == null || value.isEmpty() ? otherwise : Path.of(value);
    }

    public Path folder() {
        return folder;
    }

    public ObjectProperty<Theme> themeProperty() {
        return theme;
    }

    public String get(String key, String otherwise) {
        return values.getProperty(key, otherwise);
    }

    public double getNumber(String key, double otherwise) {
        try {
            double value = Double.parseDouble(get(key, ""));
            return Double.isFinite(value) ? value : otherwise;
        } catch (NumberFormatException _) {
            return otherwise;
        }
    }

    public Optional<Path> getPath(String key) {
        try {
            return Optional.of(get(key, "")).filter(text -> !text.isEmpty()).map(Path::of);
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }

    /// Stores a value, or drops the key if it is empty, and writes the file if that changed anything.
    public void put(String key, Object value) {
        String text = value.toString();
        if (text.equals(get(key, ""))) {
            return;
        }
        values.compute(key, (_, _) -> text.isEmpty() ? null : text);
        try {
            Files.createDirectories(folder);
            try (var out = Files.newOutputStream(file())) {
                values.store(out, "Bundlescope");
            }
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "Cannot write {0}: {1}", file(), e.getMessage());
        }
    }

    /// Gives a property its remembered value, if there is one, and stores each change.
    public void remember(String key, BooleanProperty property) {
        property.set(Boolean.parseBoolean(get(key, Boolean.toString(property.get()))));
        property.subscribe(() -> put(key, property.get()));
    }

    private Path file() {
        return folder.resolve("window.properties");
    }
}
