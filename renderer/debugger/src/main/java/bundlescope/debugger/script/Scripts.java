package bundlescope.debugger.script;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/// Joins ES modules into one script. They are modules so that tsc and ESLint can check them; joined, they share one
/// scope, so their top-level names must differ and an import may not rename.
public final class Scripts {
    private static final String ROOT = "/bundlescope/debugger/";
    private static final Pattern IMPORT = Pattern.compile("^import [^;]* from \"([^\"]+)\";\\R", Pattern.MULTILINE);
    private static final Pattern EXPORT = Pattern.compile("^export ", Pattern.MULTILINE);
    private static final Pattern TYPE_IMPORT = Pattern.compile("^/\\*\\* @import .*\\R", Pattern.MULTILINE);

    private final Map<String, String> generated;
    private final Set<String> joined = new HashSet<>();
    private final StringBuilder script = new StringBuilder();

    private Scripts(Map<String, String> generated) {
        this.generated = generated;
    }

    /// The modules, each after those that it imports.
    ///
    /// @param modules paths below this module's resources, such as `capture/capture.js`
    /// @param generated the text of modules that are no resources, by their paths
    public static String join(List<String> modules, Map<String, String> generated) {
        Scripts scripts = new Scripts(generated);
        modules.forEach(scripts::add);
        return scripts.script.toString().strip();
    }

    /// The text of one resource.
    public static String read(String path) {
        try (InputStream in = Objects.requireNonNull(Scripts.class.getResourceAsStream(ROOT + path), path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(String path) {
        if (!joined.add(path)) {
            return;
        }
        String text = generated.containsKey(path) ? generated.get(path) : read(path);
        IMPORT.matcher(text)
                .results()
                .forEach(found -> add(URI.create(path).resolve(found.group(1)).getPath()));
        for (Pattern moduleSyntax : List.of(IMPORT, EXPORT, TYPE_IMPORT)) {
            text = moduleSyntax.matcher(text).replaceAll("");
        }
        script.append(text).append('\n');
    }
}
