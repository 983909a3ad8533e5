package bundlescope.app;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.warning.WarningInspector;
import bundlescope.samples.Samples;
import bundlescope.scene.Scene;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.json.JsonArray;
import bundlescope.scene.json.JsonReader;
import bundlescope.scene.json.Pointer;
import bundlescope.vulkan.VulkanAdapter;
import bundlescope.vulkan.VulkanOptions;
import bundlescope.vulkan.device.Census;
import bundlescope.vulkan.device.NoDeviceException;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class LongRunTest {
    private static final int FRAMES = 20_000;

    /// Past the first collection that the back end starts by itself, so that its tables have their full size.
    private static final int WARM = 10_000;

    /// A command pool is kept for each submit that has been in flight at once, which the scheduler decides.
    private static final int MOST_IN_FLIGHT = 256;

    @Test
    void aSceneThatMakesABufferAGroupAndABundleEachFrameStaysFlatUnderCheck() throws NoDeviceException {
        List<HeldMemory> memory = new ArrayList<>();
        List<Map<Census.Kind, Long>> objects = new ArrayList<>();
        try (VulkanAdapter adapter = VulkanAdapter.open(VulkanOptions.defaults())) {
            Report report = Check.in(Mode.NATIVE)
                    .frames(FRAMES)
                    .inspectedBy(WarningInspector::new)
                    .reportingTo(frame -> {
                        if (frame.frame() == WARM || frame.frame() == FRAMES - 1) {
                            adapter.collectGarbage();
                            memory.add(HeldMemory.now());
                            objects.add(adapter.liveObjects());
                        }
                    })
                    .run(remadeEachFrame(), adapter);

            assertThat(report.status()).isEqualTo("ok");
            assertThat(IntStream.of(report.picture().argb()).distinct()).hasSize(2);
        }
        // Each bound is less than what one buffer a frame would leave behind.
        assertThat(memory.getLast().heap() - memory.getFirst().heap()).isLessThan(80L * (FRAMES - WARM));
        assertThat(memory.getLast().nativeBytes() - memory.getFirst().nativeBytes())
                .isLessThan(400L * (FRAMES - WARM));
        objects.getLast()
                .forEach((kind, count) -> assertThat(count)
                        .as(kind.name())
                        .isLessThanOrEqualTo(objects.getFirst().get(kind) * 2
                                + (kind == Census.Kind.COMMAND_POOL ? MOST_IN_FLIGHT : 0)
                                + 16));
    }

    /// `live-uniform` on a tiny canvas, with all that follows its pipeline moved from setup to the frame.
    private static Scene remadeEachFrame() {
        Scene sample = Samples.named("basics/live-uniform").orElseThrow().scene();
        JsonArray setup = sample.json().array("setup");
        int first = sample.setup().stream()
                .map(step -> step.json().toString().contains("createBuffer"))
                .toList()
                .indexOf(true);
        return sample.replace(Scene.SETUP, setup.spliced(first, setup.size(), List.of()))
                .replace(
                        Scene.FRAME,
                        sample.json().array("frame").spliced(0, 0, setup.items().subList(first, setup.size())))
                .replace(Pointer.parse("/canvas"), JsonReader.read("{\"width\": 16, \"height\": 16}"));
    }
}
