package bundlescope.scene;

import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.webgpu.backend.NullAdapter;
import bundlescope.webgpu.type.Mode;

/// Small scenes for tests, written with single quotes in place of double ones.
public final class TestScenes {
    public static final String BUFFER =
            "{'call': 'device.createBuffer', 'id': 'b', 'size': 64, 'usage': 'COPY_DST | UNIFORM'}";
    public static final String RECORDER =
            "{'call': 'device.createRenderBundleEncoder', 'id': 'r', 'colorFormats': ['bgra8unorm']}";

    private TestScenes() {}

    public static Scene of(String members) {
        return Scene.parse(("{'bundlescope': 1, " + members + "}").replace('\'', '"'));
    }

    public static Scene setup(String... steps) {
        return of("'setup': [" + String.join(", ", steps) + "]");
    }

    public static Report check(Scene scene) {
        return Check.in(Mode.NATIVE).run(scene, new NullAdapter());
    }
}
