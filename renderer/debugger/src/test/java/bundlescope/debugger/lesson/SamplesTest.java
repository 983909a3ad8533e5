package bundlescope.debugger.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.TestGpu;
import bundlescope.debugger.warning.WarningInspector;
import bundlescope.samples.Sample;
import bundlescope.samples.Samples;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.webgpu.type.Mode;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamplesTest {
    /// [LessonsTest] runs the lessons.
    static Stream<String> samples() {
        return Samples.all().stream().filter(sample -> sample.task().isEmpty()).map(Sample::name);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSampleRunsAsItsGroupPromises(String name) {
        Sample sample = Samples.named(name).orElseThrow();
        boolean large = sample.group().equals("bench") || sample.group().equals("showpieces");
        Check check = Check.in(Mode.NATIVE).withoutPicture().inspectedBy(WarningInspector::new);

        Report report = (large ? check.frames(1) : check).run(sample.scene(), TestGpu.adapter());

        assertThat(report.status()).isEqualTo(sample.group().equals("errors") ? "errors" : "ok");
        if (sample.group().equals("pitfalls") && !name.endsWith("-fixed")) {
            assertThat(report.warnings()).anyMatch(warning -> warning.rule().equals(sample.shortName()));
        } else if (!sample.group().equals("bench") && !sample.group().equals("errors")) {
            assertThat(report.warnings()).isEmpty();
        }
    }

    @Test
    void theIndexHasEachScenesOwnTitle() {
        assertThat(Samples.all())
                .allSatisfy(sample -> assertThat(sample.scene().title()).isEqualTo(sample.title()));
    }
}
