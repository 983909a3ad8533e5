package bundlescope.debugger.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// Spoils a script as a careless programmer would. Some of the changes happen to be harmless.
final class Mistakes {
    private static final List<List<String>> LOOKALIKES = List.of(
            List.of("uint16", "uint32"),
            List.of("rgba8unorm", "bgra8unorm", "rgba8uint"),
            List.of("depth32float", "depth24plus-stencil8", "stencil8"),
            List.of("2d", "2d-array", "3d"),
            List.of("VERTEX", "FRAGMENT"));

    private final Script script;

    Mistakes(Script script) {
        this.script = script;
    }

    void makeOne() {
        List<ObjectNode> steps =
                script.oneOf(script.objects, script.setup, script.setup, script.frame, script.frame, script.frame);
        if (steps.isEmpty()) {
            return;
        }
        int at = script.below(steps.size());
        ObjectNode step = steps.get(at);
        switch (script.below(10)) {
            case 0 -> steps.remove(at);
            case 1 -> steps.add(at, step.deepCopy());
            case 2 -> {
                steps.remove(at);
                steps.add(Math.clamp(at + script.below(9) - 4L, 0, steps.size()), step);
            }
            case 3 ->
                steps.add(
                        at,
                        Script.step(
                                script.oneOf(
                                        anId() + ".destroy",
                                        "floats0.destroy",
                                        "words0.destroy",
                                        "image1.destroy",
                                        "screen.destroy",
                                        "pass.popDebugGroup",
                                        "pass.end",
                                        "recorder.finish",
                                        "encoder.finish",
                                        "device.popErrorScope"),
                                "",
                                List.of()));
            case 4 ->
                steps.add(
                        at,
                        Script.step(
                                script.oneOf("pass", "recorder", "encoder") + ".pushDebugGroup",
                                "groupLabel: 'open'",
                                List.of()));
            default -> changeAValue(step);
        }
    }

    private String anId() {
        return script.anyOf(ids());
    }

    private List<String> ids() {
        return Stream.concat(script.objects.stream(), script.setup.stream())
                .filter(step -> step.has("id"))
                .map(step -> step.get("id").asString())
                .toList();
    }

    private void changeAValue(ObjectNode step) {
        List<Runnable> changes = new ArrayList<>();
        collect(step, changes);
        if (!changes.isEmpty()) {
            script.anyOf(changes).run();
        }
    }

    private void collect(JsonNode node, List<Runnable> changes) {
        if (node instanceof ObjectNode object && !object.has("repeat") && !object.has("if")) {
            object.forEachEntry((key, value) -> {
                if (!List.of("call", "id", "data", "code").contains(key)) {
                    // Data without its type is no mistake in a call: it makes the file unreadable.
                    boolean removes = script.oneIn(6) && !key.equals("u32");
                    changes.add(removes ? () -> object.remove(key) : () -> object.set(key, changed(value)));
                    collect(value, changes);
                }
            });
        } else if (node instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) {
                int index = i;
                changes.add(() -> array.set(index, changed(array.get(index))));
                collect(array.get(index), changes);
            }
        }
    }

    private JsonNode changed(JsonNode value) {
        if (value.isNumber()) {
            long old = (long) value.asDouble();
            return Script.JSON.valueToTree(script.oneOf(0L, -1L, old + 1, old + 4, old * 2, old + 256, 1024L));
        } else if (value.isBoolean()) {
            return Script.JSON.valueToTree(!value.asBoolean());
        } else if (value.isString()) {
            String old = value.asString();
            List<String> others = Stream.concat(LOOKALIKES.stream(), Stream.of(ids()))
                    .filter(group -> group.contains(old))
                    .findFirst()
                    .orElse(List.of(old.replaceFirst("^\\w+ \\| ", "")));
            List<String> alike = others.stream()
                    .filter(other -> other.regionMatches(0, old, 0, 3))
                    .toList();
            return Script.JSON.valueToTree(script.anyOf(alike.isEmpty() || script.oneIn(3) ? others : alike));
        } else if (value instanceof ArrayNode array && !array.isEmpty()) {
            return script.oneIn(2) ? array.add(array.get(0).deepCopy()) : array.removeAll();
        }
        return value;
    }
}
