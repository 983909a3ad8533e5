package bundlescope.debugger.warning;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.Sketch;
import bundlescope.debugger.trace.Trace;
import bundlescope.samples.Sample;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.run.RunError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class WarningsTest {
    static List<Sketch> pitfalls() {
        return Sketch.allIn("pitfalls");
    }

    static List<Sketch> sound() {
        return Sketch.allIn("sound");
    }

    static Stream<String> samples() {
        return Samples.all().stream().map(Sample::name).filter(name -> name.matches("(basics|pitfalls)/.*"));
    }

    @ParameterizedTest
    @MethodSource("pitfalls")
    void findsAPitfallAtItsStepAndNothingOnceItIsFixed(Sketch sketch) {
        assertThat(sketch.marks()).isNotEmpty();
        assertThat(warningsOf(sketch.broken())).containsExactlyInAnyOrderElementsOf(sketch.marks());
        assertThat(warningsOf(sketch.fixed())).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("sound")
    void raisesNoFalseAlarm(Sketch sketch) {
        assertThat(warningsOf(sketch.broken())).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSampleGetsTheWarningsThatItExpectsOrNone(String name) {
        Scene scene = Samples.named(name).orElseThrow().scene();
        List<String> expected = scene.activeCalls()
                .filter(call -> call.json().object("expect").has("warning"))
                .map(call -> call.json().object("expect").text("warning", "") + " at " + call.at())
                .toList();
        assertThat(warningsOf(scene)).containsExactlyInAnyOrderElementsOf(expected);
    }

    @ParameterizedTest
    @EnumSource
    void theManualHasEachRuleInTheWordsOfTheCode(WarningRule rule) throws IOException {
        assertThat(Files.readAllLines(Path.of("../../docs/warnings.md")))
                .anyMatch(line -> line.startsWith(
                        "| `%s` | %s | %s | %s |".formatted(rule.id(), rule.place(), rule.condition(), rule.fix())));
        assertThat(pitfalls())
                .filteredOn(sketch -> sketch.marks().stream().anyMatch(mark -> mark.startsWith(rule.id())))
                .hasSizeGreaterThan(1);
    }

    @Test
    void anErrorSilencesTheWarningsThatRestOnWhatNeverHappened() {
        Trace trace = Sketch.trace("""
        RECORD
          r.draw vertexCount: 3
        b = r.finish
        frame:
        MOVE u
        RUN 'b'
        """);
        assertThat(trace.errors()).isNotEmpty();
        assertThat(WarningRule.findAll(trace)).isEmpty();
    }

    private static List<String> warningsOf(Scene scene) {
        Trace trace = Sketch.trace(scene);
        assertThat(trace.errors()).extracting(RunError::message).isEmpty();
        return WarningRule.findAll(trace).stream()
                .map(finding -> finding.rule().id() + " at " + finding.at().at())
                .toList();
    }
}
