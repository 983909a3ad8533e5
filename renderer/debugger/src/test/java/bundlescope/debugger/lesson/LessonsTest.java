package bundlescope.debugger.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.TestGpu;
import bundlescope.debugger.warning.WarningInspector;
import bundlescope.samples.Sample;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.edit.Outline;
import bundlescope.scene.edit.StepEdits;
import bundlescope.scene.edit.bundle.BundleRecording;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.type.Mode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LessonsTest {
    private static final Pattern STEP_LINK = Pattern.compile("]\\(call:([^)]+)\\)");
    private static final Map<String, Judge> JUDGES = new HashMap<>();

    static Stream<String> lessons() {
        return Samples.inGroup("lessons").stream().map(Sample::shortName);
    }

    private static Lesson lesson(String name) {
        Sample sample = Samples.named("lessons/" + name).orElseThrow();
        return new Lesson(sample.scene(), sample.task().orElseThrow());
    }

    /// What each unmet goal says.
    private static List<String> missing(String name, Scene work) {
        return JUDGES
                .computeIfAbsent(name, _ -> new Judge(lesson(name)))
                .assess(work, TestGpu.adapter(), () -> false)
                .marks()
                .stream()
                .flatMap(mark -> mark.missing().stream())
                .toList();
    }

    private static Pointer find(Scene scene, String step) {
        return new StepName(step).findIn(scene).orElseThrow(() -> new AssertionError("No step " + step));
    }

    private static Scene patched(String name, String changes) {
        return new Patch((JsonArray) Json.parse(changes))
                .applyTo(lesson(name).start())
                .scene();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void theCheckFailsBeforeTheTaskAndPassesAfterIt(String name) {
        assertThat(missing(name, lesson(name).start())).isNotEmpty();
        assertThat(missing(name, lesson(name).solution().scene())).isEmpty();
    }

    /// `shortcuts.json` has for each lesson an edit that removes the symptom, or does half the task.
    @ParameterizedTest
    @MethodSource("lessons")
    void aShortcutFails(String name) throws IOException {
        try (var in = LessonsTest.class.getResourceAsStream("shortcuts.json")) {
            var shortcuts = (JsonObject) Json.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            Scene work = patched(name, shortcuts.array(name).toString());

            assertThat(work).isNotEqualTo(lesson(name).start());
            assertThat(missing(name, work)).isNotEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void theSolutionGetsNoWarning(String name) {
        Lesson lesson = lesson(name);
        Report report = Check.in(Mode.NATIVE)
                .frames(lesson.frames())
                .withoutPicture()
                .inspectedBy(WarningInspector::new)
                .run(lesson.asJudged(lesson.solution().scene()), TestGpu.adapter());

        assertThat(report.status()).isEqualTo("ok");
        assertThat(report.warnings()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void eachLinkNamesItsStepEvenAfterStepsAreInserted(String name) {
        Lesson lesson = lesson(name);
        Json step = Json.parse("{\"call\": \"queue.onSubmittedWorkDone\"}");
        Scene grown = lesson.start().insert(Scene.SETUP.child(0), step).insert(Scene.FRAME.child(0), step);
        List<String> links = STEP_LINK
                .matcher(lesson.start().notes() + lesson.task() + lesson.hint())
                .results()
                .map(link -> link.group(1))
                .toList();

        assertThat(links)
                .isNotEmpty()
                .allSatisfy(link -> assertThat(grown.get(find(grown, link)))
                        .isSameAs(lesson.start().get(find(lesson.start(), link))));
    }

    @ParameterizedTest
    @CsvSource({"first-bundle, pass", "static-and-dynamic, repeat"})
    void recordAsBundleDoesTheTask(String name, String step) {
        Scene start = lesson(name).start();

        Scene work = BundleRecording.record(Outline.of(start), List.of(find(start, step)))
                .scene();

        assertThat(missing(name, work)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "command-encoder, copyTextureToTexture, encoder.finish",
        "bundle-encoder, setScissorRect, executeBundles",
        "frozen-and-live, writeBuffer, commands/submit"
    })
    void draggingTheStepDoesTheTask(String name, String step, String before) {
        Scene start = lesson(name).start();

        Scene work = StepEdits.move(Outline.of(start), List.of(find(start, step)), find(start, before))
                .scene();

        assertThat(missing(name, work)).isEmpty();
    }

    @Test
    void anotherWayToTheSameOutcomePasses() {
        Scene fourTimes = patched("compute-pass", """
                [{"change": "dispatchWorkgroups", "to": {"workgroupCountX": 1}},
                 {"change": "doubler", "to": {"code": [
                   "@group(0) @binding(0) var<storage, read_write> all: vec4u;",
                   "@compute @workgroup_size(1) fn main() { all += all; }"]}}]""");
        Scene tenBundles =
                patched("when-bundles-pay", "[{\"remove\": \"if\"}, {\"param\": \"perBundle\", \"to\": 100}]");

        assertThat(missing("compute-pass", fourTimes)).isEmpty();
        assertThat(missing("when-bundles-pay", tenBundles)).isEmpty();
    }

    @Test
    void theCheckSaysWhatIsMissing() {
        assertThat(missing("compute-pass", lesson("compute-pass").start())).containsExactly("It gives 2, 4, 3, 4.");
        assertThat(missing("first-bundle", lesson("first-bundle").start()))
                .containsExactly("A frame has 3 draws outside bundles.");
        assertThat(missing("resizing", patched("resizing", "[{\"remove\": \"if\"}]")))
                .containsExactly("A later picture is 560 × 350, not 400 × 350.");
    }

    @Test
    void aSliderThatTheTaskIsNotAboutDoesNotCount() {
        Scene solved = lesson("three-shelves").solution().scene();

        assertThat(missing("three-shelves", solved.withParam("budget", 10))).isEmpty();
    }

    @Test
    void aSceneThatCannotRunMeetsNoGoal() {
        Scene work = patched("first-bundle", "[{\"change\": \"draw\", \"to\": {\"vertexCount\": \"nonsense\"}}]");

        assertThat(missing("first-bundle", work))
                .hasSameSizeAs(lesson("first-bundle").goals())
                .allMatch(reason -> reason.contains("nonsense"));
    }

    @Test
    void aNoteNamesItsStepWhereverItIsMoved() {
        Scene moved = lesson("immediate-data").solution().scene();

        assertThat(find(moved, "the-hue")).isEqualTo(find(moved, "the-place").sibling(1));
    }

    @Test
    void aNameCountsFromTheStepBeforeIt() {
        Scene scene = lesson("resizing").start();

        assertThat(find(scene, "depth").startsWith(Scene.SETUP)).isTrue();
        assertThat(find(scene, "frame/depth")).isEqualTo(Pointer.parse("/frame/0/do/2"));
        assertThat(scene.step(find(scene, "frame/if")).orElseThrow()).isInstanceOf(Step.Branch.class);
        assertThat(new StepName("submit/submit").findIn(scene)).isEmpty();
    }
}
