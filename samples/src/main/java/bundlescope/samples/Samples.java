package bundlescope.samples;

import bundlescope.scene.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/// The index of the samples, which is the resource `index.txt`.
public final class Samples {
    private static final List<Sample> ALL = resource("index.txt")
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(line -> line.split(" ", 2))
            .map(parts -> new Sample(parts[0], parts[1]))
            .toList();

    private Samples() {}

    /// Every sample, in the order of the menu.
    public static List<Sample> all() {
        return ALL;
    }

    /// The sample of that name, or the first of that short name.
    public static Optional<Sample> named(String name) {
        return ALL.stream()
                .filter(sample ->
                        sample.name().equals(name) || sample.shortName().equals(name))
                .findFirst();
    }

    public static List<Sample> inGroup(String group) {
        return ALL.stream().filter(sample -> sample.group().equals(group)).toList();
    }

    /// `; did you mean "x"?` for a name that is near a sample's, or nothing.
    public static String hintFor(String name) {
        return Spelling.hint(
                name,
                ALL.stream()
                        .flatMap(sample -> Stream.of(sample.name(), sample.shortName()))
                        .toList());
    }

    static String resource(String path) {
        try (InputStream in = Objects.requireNonNull(Samples.class.getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
