package bundlescope.debugger.engine;

import bundlescope.debugger.script.Scripts;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.compile.Program;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import org.jspecify.annotations.Nullable;

/// Runs a few frames of a tiny scene, on a device of its own, just before a frame that is played and timed.
///
/// Between two played frames the thread sleeps and the window is painted, which empties the CPU's caches, and at 60
/// frames a second the JIT learns slowly. Without this, a small frame would be charted at many times what `bench` says.
public final class WarmUp implements AutoCloseable {
    private static final int MOST_FRAMES = 4;
    private static final long MOST_NANOS = 1_000_000;

    private @Nullable Run run;

    public void run(Adapter adapter, Mode mode) {
        try {
            Run running = runIn(adapter, mode);
            long deadline = System.nanoTime() + MOST_NANOS;
            for (int i = 0; i < MOST_FRAMES && System.nanoTime() - deadline < 0; i++) {
                running.frame();
                running.waitIdle();
            }
        } catch (SceneException _) {
            // Another run has cost the GPU device, and reports that. The next frame gets a new one.
            close();
        }
    }

    private Run runIn(Adapter adapter, Mode mode) {
        if (run == null || run.mode() != mode) {
            close();
            run = Run.open(Program.compile(scene()), adapter, mode).keepCanvas();
            run.device().backend().timeGpu(true);
            run.setup();
        }
        return run;
    }

    static Scene scene() {
        return Scene.parse(Scripts.read("engine/warm-up.json"));
    }

    @Override
    public void close() {
        Run closing = run;
        run = null;
        if (closing != null) {
            closing.close();
        }
    }
}
