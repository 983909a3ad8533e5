package bundlescope.ui;

import static bundlescope.ui.TimedWindow.act;
import static bundlescope.ui.TimedWindow.get;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneFiles;
import bundlescope.scene.Step;
import bundlescope.scene.edit.Steps;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.Pointer;
import bundlescope.ui.editing.Editing;
import bundlescope.ui.files.Documents;
import bundlescope.ui.frame.Side;
import bundlescope.ui.workspace.Source;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import org.fxmisc.richtext.CodeArea;

/// Times editing in the whole window. The arguments choose among `samples`, `tree` and `json`.
///
/// | part | workload |
/// | --- | --- |
/// | `samples` | edits of a step and of a shader in paused samples, each until its picture has been laid out |
/// | `tree` | opens a file of 100,000 written-out steps, then scrolls and edits it in the tree and the form |
/// | `json` | the same with the JSON tab in front, and typing there too |
///
/// The last two run unreported on 4,000 steps first, so that their figures are those of size and not of class loading.
public final class EditingBenchmark {
    private static final List<String> SAMPLES = List.of("basics/triangle", "basics/shelves", "basics/batch");
    private static final int EDITS = 15;
    private static final int STEPS = 100_000;
    private static final int WARM_UP_STEPS = 4_000;

    private final TimedWindow window;
    private final Editing editing;

    private final int steps;
    private final Pointer middle;

    private EditingBenchmark(TimedWindow window, int steps) {
        this.window = window;
        this.steps = steps;
        middle = Scene.FRAME.child(steps / 2);
        editing = get(() -> Editing.of(window.shell.workspace()));
    }

    public static void main(String[] args) throws IOException {
        List<String> parts = args.length == 0 ? List.of("samples", "tree", "json") : List.of(args);
        try (var window = new TimedWindow()) {
            new EditingBenchmark(window, WARM_UP_STEPS).editLarge(parts);
            var benchmark = new EditingBenchmark(window, STEPS);
            if (parts.contains("samples")) {
                SAMPLES.forEach(benchmark::editSample);
            }
            benchmark.editLarge(parts);
            System.gc();
            benchmark.report(
                    "heap after all that: %d MB",
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
        }
    }

    private void editLarge(List<String> parts) throws IOException {
        if (parts.contains("tree") || parts.contains("json")) {
            openLarge();
        }
        if (parts.contains("tree")) {
            editInTree();
        }
        if (parts.contains("json")) {
            editInJson();
        }
        pulse(() -> window.shell.pane("picture").orElseThrow().show());
    }

    private void report(String format, Object... values) {
        if (steps == STEPS) {
            System.out.printf(format + "%n", values);
        }
    }

    private void editSample(String name) {
        Scene sample = TimedWindow.sample(name);
        window.open(sample, false);
        Pointer clear = firstCall(sample, "beginRenderPass")
                .child("colorAttachments")
                .child(0)
                .child("clearValue");
        timeEdits(name + ", a step", scene -> scene.replace(clear, JsonArray.ofNumbers(Math.random(), 0, 0, 1)));
        Pointer code = firstCall(sample, "createShaderModule").child("code");
        String shader = sample.get(code).asText();
        timeEdits(
                name + ", its shader",
                scene -> scene.replace(
                        code, Json.of(shader.replaceAll("return vec4f\\(", "$0" + (1 - Math.random() / 9) + " * "))));
    }

    private static Pointer firstCall(Scene scene, String method) {
        return scene.activeCalls()
                .filter(call -> call.method().equals(method))
                .map(Step::at)
                .findFirst()
                .orElseThrow();
    }

    private void timeEdits(String what, UnaryOperator<Scene> edit) {
        long[] millis = new long[EDITS];
        long cpuBefore = javaCpuMillis();
        for (int i = 0; i < EDITS; i++) {
            long start = System.nanoTime();
            act(() -> window.document.edit("Edit", edit));
            window.until(window.playback::isSettled);
            millis[i] = (System.nanoTime() - start) / 1_000_000;
        }
        Arrays.sort(millis);
        report(
                "edit to picture, %s: median %d ms, worst %d ms, with %d ms of work in Java (goal: under 100)",
                what, millis[EDITS / 2], millis[EDITS - 1], (javaCpuMillis() - cpuBefore) / EDITS);
    }

    /// The work of the threads that are alive, which a busy machine does not stretch. The driver's are not among them.
    private static long javaCpuMillis() {
        var threads = ManagementFactory.getThreadMXBean();
        return Arrays.stream(threads.getAllThreadIds())
                        .map(threads::getThreadCpuTime)
                        .sum()
                / 1_000_000;
    }

    /// A pass of small draws, each with state of its own, as a capture has them.
    private Scene large() {
        var commands = new ArrayList<Json>();
        for (int i = 0; i < steps / 2; i++) {
            commands.add(Steps.call("pass", "draw").with("vertexCount", 3).with("firstInstance", i));
            commands.add(Steps.call("pass", "setPipeline").with("pipeline", "orange"));
        }
        commands.addFirst(commands.removeLast());
        Scene triangle = TimedWindow.sample("basics/triangle");
        return triangle.replace(Scene.FRAME, triangle.json().array("frame").spliced(4, 5, commands))
                .replace(Pointer.parse("/setup/0/code"), Json.lines("""
                        @vertex fn vs(@builtin(vertex_index) v: u32, @builtin(instance_index) i: u32)
                            -> @builtin(position) vec4f {
                          return vec4f((vec2f(vec2u(i % 224 + v % 2, i / 224 + v / 2)) - 112) / 112, 0, 1);
                        }
                        @fragment fn fs() -> @location(0) vec4f { return vec4f(1, 0.4, 0, 1); }"""));
    }

    private void openLarge() throws IOException {
        Path file = window.folder.resolve("large.json");
        SceneFiles.save(large(), file);
        window.open(Scene.EMPTY, false);
        long cpuBefore = javaCpuMillis();
        long start = System.nanoTime();
        measure("opening", () -> {
            act(() -> Documents.of(window.shell).open(new Source.File(file)));
            window.until(() -> window.playback.pictureProperty().get() != null
                    && tree().getItems().size() > 12);
        });
        report(
                "%,d steps, from the file to the tree and the picture: %d ms, with %d ms of work in Java (goal: under 2,000)",
                steps, (System.nanoTime() - start) / 1_000_000, javaCpuMillis() - cpuBefore);
        act(window.playback::pause);
    }

    private void editInTree() {
        measure("selecting a step", () -> select(middle));
        measure("scrolling the tree", () -> {
            for (int i = 0; i < 40; i++) {
                int page = i;
                pulse(() -> ((VirtualFlow<?>) tree().lookup(".virtual-flow")).scrollPixels(66));
                pulse(() -> tree().scrollTo(page * steps / 40));
            }
        });
        editSteps("");
        measure(
                "finding a step",
                () -> pulse(() -> this.<TextField>find("#find-command").setText("1999")));
        measure(
                "selecting every step",
                () -> pulse(() -> tree().getSelectionModel().selectAll()));
        measure("selecting one again", () -> select(middle));
        measure("recording the pass as a bundle", () -> {
            select(Scene.FRAME.child(3));
            edit(() -> WindowTest.fire(window.shell, "Record as bundle"));
            edit(window.document::undo);
        });
    }

    private void editSteps(String where) {
        select(middle.sibling(middle.index() + 1));
        for (String item : List.of("Switch off", "Duplicate", "Move down", "Delete", "Undo")) {
            measure(item + where, () -> edit(() -> WindowTest.fire(window.shell, item)));
        }
        select(middle.sibling(middle.index() - 1));
        measure("typing in the form" + where, () -> {
            for (String count : List.of("6", "9", "3")) {
                edit(() -> this.<TextField>find("#field-vertexCount").setText(count));
            }
        });
    }

    private void editInJson() {
        measure("showing the JSON", () -> {
            act(() -> window.shell.pane("json").orElseThrow().show());
            window.until(() -> Math.abs(lines() - steps) < 100);
        });
        measure("scrolling the JSON", () -> {
            for (int i = 0; i < 20; i++) {
                int page = i;
                pulse(() -> json().scrollYBy(60));
                pulse(() -> json().showParagraphAtTop(page * steps / 20));
            }
        });
        editSteps(", beside the JSON");
        measure("typing in the JSON", () -> {
            pulse(() -> json().moveTo(json().getCurrentParagraph(), 5));
            for (String text : List.of("\"a\": 1, ", "\"b\": 2, ", "\"c\": 3, ")) {
                edit(() -> json().replaceSelection(text));
            }
        });
    }

    private void select(Pointer step) {
        pulse(() -> window.shell.workspace().selection().select(step));
    }

    /// Makes an edit, and waits until the panes and the picture have followed it.
    private void edit(Runnable action) {
        Scene before = get(window.document::scene);
        act(action);
        window.until(() -> window.document.scene() != before && editing.isCurrent() && window.playback.isSettled());
    }

    private void pulse(Runnable action) {
        act(action);
        window.until(() -> true);
    }

    private void measure(String what, Runnable work) {
        HoldMeter.Hold hold = HoldMeter.during(work);
        report(
                "FX thread held, %s: %d ms, with %d ms of its own work and %d of the collector's (goal: 50 at most)",
                what, hold.millis(), hold.cpuMillis(), hold.collectorMillis());
    }

    private ListView<?> tree() {
        return find("#command-tree");
    }

    private int lines() {
        CodeArea area = json();
        return area == null ? 0 : area.getParagraphs().size();
    }

    private CodeArea json() {
        return (CodeArea)
                window.shell.dock(Side.CENTER).tabs().lookup("#json-editor").lookup(".code-area");
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private <T extends Node> T find(String selector) {
        return (T) window.shell.stage().getScene().lookup(selector);
    }
}
