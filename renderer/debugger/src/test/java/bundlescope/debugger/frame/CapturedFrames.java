package bundlescope.debugger.frame;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.resource.Surface;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.compile.Program;
import bundlescope.scene.run.Picture;
import bundlescope.vulkan.VulkanAdapter;
import bundlescope.vulkan.VulkanOptions;
import bundlescope.vulkan.device.NoDeviceException;
import bundlescope.webgpu.backend.Adapter;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/// The base of tests that look into frames. The debugger's own commands skip WebGPU's checks, so the Khronos
/// validation layer watches them.
public abstract class CapturedFrames {
    private static final List<String> LAYER_MESSAGES = new CopyOnWriteArrayList<>();
    private static Adapter adapter;

    private final List<FrameDebugger> debuggers = new ArrayList<>();

    @BeforeAll
    static void openAdapter() throws NoDeviceException {
        adapter = VulkanAdapter.open(VulkanOptions.defaults().withValidation(message -> {
            // Printed at once, since the driver may crash on the very call.
            System.err.println(message);
            LAYER_MESSAGES.add(message);
        }));
    }

    @AfterAll
    static void closeAdapter() {
        adapter.close();
    }

    @AfterEach
    void theLayerIsSilent() {
        debuggers.forEach(FrameDebugger::close);
        List<String> messages = List.copyOf(LAYER_MESSAGES);
        LAYER_MESSAGES.clear();
        assertThat(messages).isEmpty();
    }

    protected static Adapter adapter() {
        return adapter;
    }

    protected static Scene sample(String name) {
        return Samples.named(name).orElseThrow().scene();
    }

    protected FrameDebugger debugger(Scene scene) {
        debuggers.add(new FrameDebugger(Program.compile(scene), adapter));
        return debuggers.getLast();
    }

    protected CapturedFrame capture(Scene scene, int frame) {
        return debugger(scene).frame(frame, new Progress());
    }

    /// The picture of a plain run, with no debugger.
    protected static Picture pictureOf(Scene scene, int frame) {
        Report report = Check.in(Mode.NATIVE).frames(frame + 1).run(scene, adapter);
        assertThat(report.errors()).isEmpty();
        return report.picture();
    }

    protected static List<Integer> draws(CapturedFrame frame) {
        return IntStream.range(0, frame.events().size())
                .filter(index -> frame.events().get(index) instanceof Event.InPass step && step.isDraw())
                .boxed()
                .toList();
    }

    protected static Surface canvas(CapturedFrame frame) {
        return Surface.of(frame.run().canvasTexture().orElseThrow());
    }
}
