package bundlescope.scene.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// One entry of a table in `rules/`: a rule's id and the features that it needs, and under them steps of the form
/// `id = receiver.method members`, where the receiver is `device` by default. `«broken¦mended»` gives the two
/// variants. The steps stand in place of `CASE` in `frame.txt`, which makes the objects and ends the encoders.
record RuleCase(String rule, List<String> features, String steps) {
    private static final Pattern VARIANTS = Pattern.compile("«(.*?)¦(.*?)»");
    private static final Pattern STEP = Pattern.compile("(?:(\\w+) = )?(?:(\\w+)\\.)?(\\w+)(.*)");
    private static final JsonMapper RELAXED = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .build();

    static List<RuleCase> all() {
        return Stream.of("resources", "pipelines", "encoders", "arguments")
                .flatMap(table -> Pattern.compile("\n(?! )").splitAsStream(read(table)))
                .map(entry -> {
                    String[] halves = entry.split("\n", 2);
                    List<String> words = List.of(halves[0].split(" ", -1));
                    return new RuleCase(words.getFirst(), words.subList(1, words.size()), halves[1]);
                })
                .toList();
    }

    String broken() {
        return scene("$1");
    }

    String mended() {
        return scene("$2");
    }

    private String scene(String variant) {
        ObjectNode scene = RELAXED.createObjectNode().put("bundlescope", 1);
        features.forEach(scene.putObject("device").putArray("requiredFeatures")::add);
        ArrayNode setup = scene.putArray("setup");
        read("frame")
                .replace("CASE", VARIANTS.matcher(steps).replaceAll(variant))
                .replace(", FRAGMENT", ", fragment: {module: 'm', targets: [{format: 'rgba8unorm'}]}")
                .replace("CLEARED", "loadOp: 'clear', storeOp: 'store'")
                .lines()
                .forEach(line -> {
                    MatchResult step = STEP.matcher(line).results().findFirst().orElseThrow();
                    ObjectNode call = setup.addObject()
                            .put("call", requireNonNullElse(step.group(2), "device") + "." + step.group(3));
                    Optional.ofNullable(step.group(1)).ifPresent(id -> call.put("id", id));
                    call.setAll((ObjectNode) RELAXED.readTree("{" + step.group(4) + "}"));
                });
        return scene.toString();
    }

    @Override
    public String toString() {
        return rule;
    }

    private static String read(String table) {
        try (InputStream input = RuleCase.class.getResourceAsStream(table + ".txt")) {
            return new String(input.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
