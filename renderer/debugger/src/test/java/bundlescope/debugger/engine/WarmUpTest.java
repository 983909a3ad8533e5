package bundlescope.debugger.engine;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.TestGpu;
import bundlescope.debugger.warning.WarningInspector;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.webgpu.type.Mode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WarmUpTest {
    /// Nobody sees its errors, and with one it would warm the wrong code.
    @ParameterizedTest
    @EnumSource
    void itsSceneIsSound(Mode mode) {
        Report report = Check.in(mode).inspectedBy(WarningInspector::new).run(WarmUp.scene(), TestGpu.adapter());

        assertThat(report.trouble()).isNull();
        assertThat(report.errors()).isEmpty();
        assertThat(report.warnings()).isEmpty();
    }
}
