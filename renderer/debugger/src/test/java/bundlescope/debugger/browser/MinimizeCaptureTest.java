package bundlescope.debugger.browser;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.TestGpu;
import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.minimize.Minimizer;
import bundlescope.debugger.repro.Symptom;
import bundlescope.scene.Scene;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.webgpu.type.Mode;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("browser")
class MinimizeCaptureTest {
    private static final Check CHECK = Check.in(Mode.NATIVE);
    private static Scene capture;

    @BeforeAll
    static void capture() throws Exception {
        capture = Captured.scene(PlantedMistake.PAGE);
    }

    @ParameterizedTest
    @EnumSource
    void onePlantedMistakeShrinksToAFewSteps(PlantedMistake mistake) {
        Scene scene = mistake.in(capture);
        Report report = CHECK.run(scene, TestGpu.adapter());
        Symptom.Problem first = Symptom.problemsOf(report).getFirst();

        var result = new Minimizer(CHECK, TestGpu.adapter(), new Progress()).minimize(scene, report, first);

        assertThat(result.stepsBefore()).isGreaterThan(2000);
        assertThat(result.scene().allSteps()).hasSizeLessThanOrEqualTo(25);
        assertThat(CHECK.run(result.scene(), TestGpu.adapter())
                        .errors()
                        .getFirst()
                        .rule())
                .isEqualTo(first.rule());
    }
}
