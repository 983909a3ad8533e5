package bundlescope.debugger.generated;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// The steps of a scene as they are made up, and the dice that they are made with.
final class Script {
    static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .build();

    final List<ObjectNode> objects = new ArrayList<>();
    final List<ObjectNode> setup = new ArrayList<>();
    final List<ObjectNode> frame = new ArrayList<>();

    private final SplittableRandom dice;
    private final Set<String> made = new HashSet<>();
    private List<ObjectNode> section = setup;

    Script(long seed) {
        dice = new SplittableRandom(seed);
    }

    void beginFrame() {
        section = frame;
    }

    /// Adds `receiver.method` or `id = receiver.method`, with members in which each `%s` stands for a value.
    void call(String head, String members, Object... values) {
        section.add(step(head, members, List.of(values)));
    }

    void call(String head) {
        call(head, "");
    }

    /// Has the device make an object ahead of all other steps, unless it has, and returns its id.
    String object(String id, String method, String members, Object... values) {
        if (made.add(id)) {
            objects.add(step(id + " = " + method, members, List.of(values)));
        }
        return id;
    }

    static ObjectNode step(String head, String members, List<?> values) {
        String[] halves = head.split(" = ", -1);
        ObjectNode step = JSON.createObjectNode().put("call", halves[halves.length - 1]);
        if (halves.length > 1) {
            step.put("id", halves[0]);
        }
        return step.setAll((ObjectNode) JSON.readTree("{" + members.formatted(values.toArray()) + "}"));
    }

    int below(int bound) {
        return dice.nextInt(bound);
    }

    boolean oneIn(int chances) {
        return below(chances) == 0;
    }

    @SafeVarargs
    final <T> T oneOf(T... choices) {
        return choices[below(choices.length)];
    }

    <T> T anyOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    void times(int least, int most, Runnable action) {
        for (int left = least + below(most - least + 1); left > 0; left--) {
            action.run();
        }
    }

    /// Block items that give `count` values in eighths from 0 to 1, which every driver handles exactly.
    String eighths(int count) {
        return "{f32: [{repeat: %s, do: ['floor(hash(i + %s) * 9) / 8']}]}".formatted(count, below(1 << 20));
    }
}
