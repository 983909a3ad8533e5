package bundlescope.scene;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.json.JsonException;
import bundlescope.scene.json.JsonReader;
import bundlescope.scene.json.SourceMap;
import bundlescope.webgpu.backend.NullAdapter;
import bundlescope.webgpu.type.Mode;
import java.io.ByteArrayInputStream;
import java.util.concurrent.CancellationException;

/// A Jazzer target: any bytes are refused with a [SceneException], or are a scene that saves, opens and runs.
public final class SceneFuzzer {
    /// Each input gets this many steps, so that the fuzzer's time goes to new inputs and not to long loops.
    private static final int STEPS = 2_000;

    private SceneFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        SourceMap.of(new ByteArrayInputStream(input)).spanOf(Scene.SETUP.child(1));
        Scene scene;
        try {
            scene = Scene.of(JsonReader.read(new ByteArrayInputStream(input)));
        } catch (JsonException | SceneException _) {
            return;
        }
        assertThat(Scene.parse(scene.text())).isEqualTo(scene);
        scene.allSteps().forEach(step -> Uses.of(step).names());
        scene.expectations();
        int[] steps = {0};
        try {
            Report report = Check.in(Mode.NATIVE)
                    .frames(2)
                    .cancelledWhen(() -> ++steps[0] > STEPS)
                    .run(scene, new NullAdapter());
            report.errors().forEach(error -> assertThat(error.message()).isNotBlank());
        } catch (CancellationException _) {
            assertThat(steps[0]).isGreaterThan(STEPS);
        }
    }
}
