package bundlescope.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bundlescope.vulkan.device.Census;
import bundlescope.vulkan.device.NoDeviceException;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;

/// Gives tests devices under the Khronos validation layer. A test fails if the layer speaks, if WebGPU reports an
/// error that the test did not take, or if closing its devices leaves a Vulkan object behind.
abstract class GpuTestBase {
    private static final List<String> MESSAGES = new CopyOnWriteArrayList<>();

    static final VulkanOptions VALIDATED = VulkanOptions.defaults().withValidation(MESSAGES::add);
    static final VulkanAdapter ADAPTER = adapter(VALIDATED);

    private final List<Rig> rigs = new ArrayList<>();

    static VulkanAdapter adapter(VulkanOptions options) {
        try {
            return VulkanAdapter.open(options);
        } catch (NoDeviceException e) {
            throw new AssertionError(e);
        }
    }

    static long live(Census.Kind kind) {
        return ADAPTER.liveObjects().get(kind);
    }

    Rig open(FeatureName... features) {
        return open(Mode.NATIVE, features);
    }

    Rig open(Mode mode, FeatureName... features) {
        return open(ADAPTER, mode, features);
    }

    Rig open(VulkanAdapter adapter, Mode mode, FeatureName... features) {
        assumeTrue(adapter.features().containsAll(List.of(features)), "the driver lacks the feature");
        Rig rig = new Rig(adapter, mode, features);
        rigs.add(rig);
        return rig;
    }

    @AfterEach
    void closeAndInspect() {
        rigs.forEach(Rig::close);
        List<String> messages = List.copyOf(MESSAGES);
        MESSAGES.clear();
        assertThat(messages).isEmpty();
        rigs.forEach(rig -> assertThat(rig.takeErrors()).isEmpty());
        assertThat(ADAPTER.liveObjects())
                .allSatisfy((kind, count) -> assertThat(kind == Census.Kind.SHARED_OBJECT || count == 0)
                        .as("%s %s are left", count, kind)
                        .isTrue());
    }
}
