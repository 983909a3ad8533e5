package bundlescope.app.cli;

import bundlescope.samples.Sample;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.SceneFiles;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.json.SourceMap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A scene that the command line names: a file, or else a sample.
public final class SceneInput {
    private final String name;
    private @Nullable SourceMap source;

    public SceneInput(String name) {
        this.name = name;
    }

    /// The inputs that the arguments stand for. A folder stands for the `.json` files in and under it, in order of
    /// name; so does a folder of samples.
    public static List<SceneInput> expand(List<String> arguments) {
        return arguments.stream()
                .flatMap(argument -> namesIn(argument).stream())
                .map(SceneInput::new)
                .toList();
    }

    /// As it was given.
    public String name() {
        return name;
    }

    /// The name with no folder and no `.json`.
    public String stem() {
        return name.replaceAll("(?s).*[/\\\\]", "").replaceFirst("(?i)\\.json$", "");
    }

    /// The file, unless there is none of this name.
    public Optional<Path> file() {
        return existing(name);
    }

    /// The sample, if no file has its name.
    public Optional<Sample> sample() {
        return file().isPresent() ? Optional.empty() : Samples.named(name);
    }

    /// Reads the file or the sample.
    ///
    /// @throws SceneException if there is no such scene, or it cannot be read
    public Scene read() {
        if (file().filter(Files::isDirectory).isPresent() && namesIn(name).equals(List.of(name))) {
            throw SceneException.unreadable(Pointer.ROOT, "this folder holds no .json file that can be read");
        }
        return file().map(SceneFiles::read)
                .or(() -> sample().map(Sample::scene))
                .orElseThrow(() -> SceneException.unreadable(
                        Pointer.ROOT, "there is no such file or sample" + Samples.hintFor(name)));
    }

    /// The line of a value in the scene's text.
    public int lineOf(Pointer at) {
        return source().spanOf(at).line();
    }

    /// The trouble with the line where it lies, if it lies somewhere.
    public SceneException locate(SceneException trouble) {
        return trouble.at().isRoot() || trouble.span().isPresent() ? trouble : trouble.locatedIn(source());
    }

    private SourceMap source() {
        if (source == null) {
            source = file().map(SceneFiles::sourceMap)
                    .orElseGet(() -> SourceMap.of(sample().map(Sample::text).orElse("")));
        }
        return source;
    }

    private static List<String> namesIn(String argument) {
        List<String> names = existing(argument)
                .map(path -> Files.isDirectory(path) ? scenesUnder(path) : List.of(argument))
                .orElseGet(() ->
                        Samples.inGroup(argument).stream().map(Sample::name).toList());
        return names.isEmpty() ? List.of(argument) : names;
    }

    /// A folder that cannot be listed stands for itself, so that it is reported and the others still run.
    private static List<String> scenesUnder(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted()
                    .flatMap(entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                            ? scenesUnder(entry).stream()
                            : Stream.of(entry).filter(SceneInput::isSceneFile).map(Path::toString))
                    .toList();
        } catch (IOException | UncheckedIOException _) {
            return List.of(folder.toString());
        }
    }

    private static boolean isSceneFile(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".json") && Files.isRegularFile(path);
    }

    private static Optional<Path> existing(String name) {
        try {
            return Optional.of(Path.of(name)).filter(path -> !name.isEmpty() && Files.exists(path));
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }
}
