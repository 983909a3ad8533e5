package bundlescope.debugger.problem;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.Sketch;
import bundlescope.debugger.trace.Trace;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemsTest {
    static List<Sketch> causes() {
        return Sketch.allIn("causes");
    }

    static List<Sketch> fixes() {
        return Sketch.allIn("fixes");
    }

    @ParameterizedTest
    @MethodSource("causes")
    void blamesTheCallThatBroughtInTheStateAndFoldsWhatFollows(Sketch sketch) {
        Trace trace = Sketch.trace(sketch.broken());
        assertThat(trace.errors())
                .extracting(error -> "cause at " + error.cause())
                .isNotEmpty()
                .isSubsetOf(sketch.marks());
        assertThat(errorsOf(trace))
                .singleElement()
                .satisfies(problem -> assertThat(sketch.marks())
                        .containsExactly("cause at " + problem.culprit().at()));
    }

    /// A sketch's title starts with that of its fix. Its fixed form, if it has one, is the scene that the fix makes.
    @ParameterizedTest
    @MethodSource("fixes")
    void offersAFixJustWhereOneRemovesTheError(Sketch sketch) {
        Optional<QuickFix> fix = fixOf(sketch.broken());
        assertThat(fix.map(QuickFix::title).orElse("None"))
                .isEqualTo(sketch.title().split(":", 2)[0]);
        fix.map(found -> found.edit().scene()).ifPresent(fixed -> {
            assertThat(Sketch.trace(fixed).errors()).isEmpty();
            if (!sketch.fixed().equals(sketch.broken())) {
                assertThat(fixed.activeCalls().map(Step::json))
                        .containsExactlyInAnyOrderElementsOf(
                                sketch.fixed().activeCalls().map(Step::json).toList());
            }
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "color-format",
                "depth-format",
                "depth-read-only",
                "sample-count",
                "pipeline-format",
                "state-cleared",
                "state-not-inherited",
                "offset-unaligned"
            })
    void fixesTheSample(String name) {
        Scene fixed = fixOf(Samples.named("errors/" + name).orElseThrow().scene())
                .orElseThrow()
                .edit()
                .scene();
        assertThat(Sketch.trace(fixed).errors()).isEmpty();
    }

    @Test
    void foldsRepeatsAcrossFramesAndAcrossTheStepsOfACapture() {
        String mistake = "queue.writeBuffer buffer: 'u', bufferOffset: 2, data: {f32: [1]}\n";
        assertThat(errorsOf(Sketch.trace("frame 5:\nrepeat 2 {\n" + mistake + "}")))
                .singleElement()
                .extracting(
                        Problem::times,
                        Problem::lastFrame,
                        problem -> problem.folded().size())
                .containsExactly(10L, 4, 0);
        assertThat(errorsOf(
                        Sketch.trace("frame 2:\nif frame == 0 {\n%1$s}\nif frame == 1 {\n%1$s}".formatted(mistake))))
                .singleElement()
                .extracting(Problem::lastFrame, problem -> problem.folded().size())
                .containsExactly(1, 1);
        assertThat(errorsOf(Sketch.trace(mistake + mistake)))
                .as("two mistakes of one frame")
                .hasSize(2);
    }

    @Test
    void putsTheValuesSideBySide() {
        Problem problem = errorsOf(Sketch.trace(
                        Samples.named("errors/color-format").orElseThrow().scene()))
                .getFirst();
        assertThat(problem.values())
                .containsExactly(
                        Map.entry("bundle formats", "[rgba8unorm]"), Map.entry("pass formats", "[bgra8unorm]"));
    }

    private static Optional<QuickFix> fixOf(Scene broken) {
        Trace trace = Sketch.trace(broken);
        return QuickFixes.find(trace, trace.errors().getFirst(), () -> false);
    }

    private static List<Problem> errorsOf(Trace trace) {
        return Problems.of(trace, List.of(), List.of());
    }
}
