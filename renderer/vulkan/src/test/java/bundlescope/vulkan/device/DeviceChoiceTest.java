package bundlescope.vulkan.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.vulkan.device.DeviceInfo.Kind;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceChoiceTest {
    private static final List<DeviceInfo> DEVICES = List.of(
            new DeviceInfo(0, "llvmpipe (LLVM 15)", Kind.SOFTWARE, "Mesa", "1.3.0", Optional.empty()),
            new DeviceInfo(1, "Old Card", Kind.DISCRETE_GPU, "Old", "1.0.0", Optional.of("it is too old")),
            new DeviceInfo(2, "Intel UHD 630", Kind.INTEGRATED_GPU, "Mesa", "1.3.0", Optional.empty()),
            new DeviceInfo(3, "GeForce RTX 4090", Kind.DISCRETE_GPU, "NVIDIA", "1.4.0", Optional.empty()));

    @ParameterizedTest
    @CsvSource({"'', 3", "0, 0", "2, 2", "INTEL, 2", "lavapipe, 0", "630, 2", "mesa, 2"})
    void picksTheBestMatch(String wanted, int index) throws NoDeviceException {
        assertThat(DeviceChoice.choose(DEVICES, wanted).index()).isEqualTo(index);
    }

    @ParameterizedTest
    @CsvSource({"1, it is too old", "9, 3: GeForce RTX 4090", "radeon, \"radeon\""})
    void saysWhyThereIsNone(String wanted, String reason) {
        assertThatThrownBy(() -> DeviceChoice.choose(DEVICES, wanted)).hasMessageContaining(reason);
    }
}
