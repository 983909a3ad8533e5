package bundlescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.Tracer;
import bundlescope.scene.Scene;
import bundlescope.scene.compile.Program;
import bundlescope.webgpu.backend.NullAdapter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// A scene in a short notation, in a broken and a fixed form. The files are in `sketches/`.
///
/// `# title` starts a sketch, which follows `prelude.txt`. A line is `[id =] receiver.method members`, the members as
/// in JavaScript; or `if test {`, `repeat count {`, `} else {`, `}`; or `frame:` or `frame N:`; or the name of a macro.
/// One that starts with `-` is only in the broken form, and one with `+` only in the fixed. `!word` marks a step.
///
/// @param marks of the broken form, as `word at /frame/3`
public record Sketch(String title, Scene broken, Scene fixed, List<String> marks) {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .build();
    private static final Pattern CALL = Pattern.compile("(?:(\\S+) = )?(\\S+)(.*?)(?: +!(\\S+))?");
    private static final Map<String, String> MACROS = sections("macros");

    public static List<Sketch> allIn(String file) {
        return sections(file).entrySet().stream()
                .map(section -> of(section.getKey(), section.getValue()))
                .toList();
    }

    public static Sketch of(String title, String text) {
        var broken = new Form('+');
        var fixed = new Form('-');
        Stream.of(broken, fixed)
                .forEach(form -> (read("prelude") + text).lines().forEach(form::add));
        return new Sketch(title, Scene.parse(broken.root.toString()), Scene.parse(fixed.root.toString()), broken.marks);
    }

    /// The trace of a sketch that has one form.
    public static Trace trace(String text) {
        return trace(of("", text).broken());
    }

    public static Trace trace(Scene scene) {
        return Tracer.trace(Program.compile(scene), new NullAdapter(), scene.framesToCheck(), () -> false);
    }

    @Override
    public String toString() {
        return title;
    }

    private static Map<String, String> sections(String file) {
        Map<String, String> sections = new LinkedHashMap<>();
        Stream.of(read(file).split("(?m)^# "))
                .skip(1)
                .map(section -> section.split("\n", 2))
                .forEach(parts -> sections.put(parts[0], parts[1]));
        return sections;
    }

    private static String read(String file) {
        try (var in = Sketch.class.getResourceAsStream("/sketches/" + file + ".txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Form {
        private record Open(ArrayNode steps, String at, ObjectNode block) {}

        private final ObjectNode root = JSON.createObjectNode().put("bundlescope", 1);
        private final List<String> marks = new ArrayList<>();
        private final Deque<Open> open = new ArrayDeque<>(List.of(new Open(root.putArray("setup"), "/setup", root)));
        private final char leftOut;

        Form(char leftOut) {
            this.leftOut = leftOut;
        }

        void add(String written) {
            String line = written.replaceFirst("^[-+]", "").strip();
            if (line.isEmpty() || written.charAt(0) == leftOut) {
                return;
            }
            String word = line.split(" ", 2)[0];
            String rest = line.substring(word.length()).strip();
            if (MACROS.containsKey(word)) {
                MACROS.get(word).replace("$", rest).lines().forEach(this::add);
            } else if (line.matches("frame( \\d+)?:")) {
                if (!rest.isEmpty()) {
                    root.put("frames", Integer.parseInt(rest.replace(":", "")));
                }
                open.push(new Open(root.putArray("frame"), "/frame", root));
            } else if (line.equals("} else {")) {
                Open body = open.pop();
                open.push(new Open(body.block().putArray("else"), body.at().replaceFirst("do$", "else"), body.block()));
            } else if (line.equals("}")) {
                open.pop();
            } else {
                addStep(word, rest, line);
            }
        }

        private void addStep(String word, String rest, String line) {
            String at = open.peek().at() + "/" + open.peek().steps().size();
            ObjectNode step = open.peek().steps().addObject();
            if (line.endsWith("{")) {
                open.push(
                        new Open(step.put(word, rest.replaceFirst(" \\{$", "")).putArray("do"), at + "/do", step));
                return;
            }
            Matcher call = CALL.matcher(line);
            assertThat(call.matches()).as(line).isTrue();
            step.put("call", call.group(2)).setAll((ObjectNode) JSON.readTree("{" + call.group(3) + "}"));
            if (call.group(1) != null) {
                step.put("id", call.group(1));
            }
            if (call.group(4) != null) {
                marks.add(call.group(4) + " at " + at);
            }
        }
    }
}
