package bundlescope.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.vulkan.device.NoDeviceException;
import bundlescope.webgpu.backend.DeviceLostException;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Hung work and missing drivers. Each case is a process of its own, as it may leave a driver busy for hours.
class FaultTest {
    private static final int OWN_STATUS = 7;

    @TempDir
    Path folder;

    @Test
    void hungWorkCostsItsDeviceOnlyAndTheProcessStillExits() throws Exception {
        assertThat(run("hang", Map.of())).contains("time limit of 1 s").contains("a new device read 5");
    }

    @Test
    void anAdapterThatIsLeftOpenClosesAtExit() throws Exception {
        assertThat(run("exit", Map.of())).isEmpty();
    }

    @Test
    void withNoDriverTheReasonSaysWhatToInstall() throws Exception {
        String none = folder.resolve("none.json").toString();
        assertThat(run("open", Map.of("VK_DRIVER_FILES", none, "VK_ICD_FILENAMES", none)))
                .contains("mesa-vulkan-drivers");
    }

    @Test
    void aClosedAdapterFailsItsDevices() throws NoDeviceException {
        VulkanAdapter adapter = VulkanAdapter.open(VulkanOptions.defaults());
        try (Rig rig = new Rig(adapter, Mode.NATIVE)) {
            var buffer = rig.buffer(0, 1);
            adapter.close();
            assertThatThrownBy(() -> rig.read(buffer)).isInstanceOf(DeviceLostException.class);
        }
    }

    private String run(String what, Map<String, String> environment) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        var builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dorg.lwjgl.system.memoryBackend=ffm",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName(),
                        what)
                .redirectOutput(log.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .directory(folder.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("the process exits")
                    .isTrue();
            assertThat(process.exitValue()).as(Files.readString(log)).isEqualTo(OWN_STATUS);
            return Files.readString(log);
        } finally {
            process.destroyForcibly();
        }
    }

    static final class Child {
        private static final String ENDLESS = """
                @group(0) @binding(0) var<storage, read_write> word: atomic<u32>;
                @compute @workgroup_size(64) fn main() { while atomicAdd(&word, 2) != 1 {} }
                """;

        public static void main(String[] arguments) {
            try {
                VulkanAdapter adapter =
                        VulkanAdapter.open(VulkanOptions.defaults().withTimeLimit(Duration.ofSeconds(1)));
                Rig rig = new Rig(adapter, Mode.NATIVE);
                var buffer = rig.buffer(BufferUsage.STORAGE, 0);
                rig.submit(_ -> {});
                if (arguments[0].equals("hang")) {
                    var pipeline = rig.computePipeline(ENDLESS);
                    rig.dispatch(
                            pipeline, rig.group(pipeline, 0, buffer), pass -> pass.dispatchWorkgroups(65_535, 64, 1));
                    try {
                        rig.read(buffer);
                    } catch (DeviceLostException e) {
                        System.out.println(e.getMessage());
                    }
                    rig.close();
                    Rig next = new Rig(adapter, Mode.NATIVE);
                    System.out.println("a new device read " + next.compute("""
                            @group(0) @binding(0) var<storage, read_write> result: u32;
                            @compute @workgroup_size(1) fn main() { result = 5; }
                            """, 1)[0]);
                }
            } catch (NoDeviceException e) {
                System.out.println(e.getMessage());
            }
            System.exit(OWN_STATUS);
        }
    }
}
