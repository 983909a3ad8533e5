package bundlescope.app;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.scene.SceneLimit;
import bundlescope.scene.json.JsonReader;
import bundlescope.vulkan.VulkanOptions;
import bundlescope.vulkan.kernel.IndirectChecks;
import bundlescope.vulkan.record.WorkLimits;
import bundlescope.wgsl.source.Limit;
import bundlescope.wgsl.spirv.binary.ModuleBuilder;
import bundlescope.wgsl.spirv.emit.Footprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/// Holds the figures of `docs/limits.md` to the code. A table has a row for each limit, in the code's order.
class LimitsPageTest {
    @Test
    void theSceneTableHasEachLimitOfAScene() throws IOException {
        assertThat(column("Scenes"))
                .isEqualTo(figures(Stream.concat(
                        Stream.of((long) JsonReader.MAX_NESTING),
                        Stream.of(SceneLimit.values()).map(SceneLimit::value))));
    }

    @Test
    void theShaderTableHasEachLimitOfTheCompiler() throws IOException {
        assertThat(column("Shaders"))
                .isEqualTo(figures(Stream.concat(
                        Stream.of(Limit.values()).map(Limit::maximum),
                        Stream.of(
                                Footprint.MAX_OPERATIONS,
                                Footprint.MAX_ARRAY_SCALARS,
                                (long) Footprint.MAX_DEPTH,
                                (long) ModuleBuilder.MAX_IDS))));
    }

    @Test
    void theGpuTableHasTheLimitsOfTheBackEnd() throws IOException {
        assertThat(column("The GPU"))
                .isEqualTo(figures(Stream.of(
                        WorkLimits.MAX_VERTICES,
                        WorkLimits.MAX_INVOCATIONS,
                        (long) IndirectChecks.MAX_CALLS,
                        VulkanOptions.DEFAULT_MEMORY_BUDGET,
                        VulkanOptions.DEFAULT_TIME_LIMIT.toSeconds())));
    }

    private static List<String> column(String heading) throws IOException {
        return Files.readAllLines(Path.of("../docs/limits.md")).stream()
                .dropWhile(line -> !line.equals("## " + heading))
                .skip(1)
                .takeWhile(line -> !line.startsWith("## "))
                .filter(line -> line.matches("\\| \\d.*"))
                .map(line -> line.split(" ", -1)[1])
                .toList();
    }

    private static List<String> figures(Stream<Long> limits) {
        return limits.map(limit -> String.format(Locale.ROOT, "%,d", limit)).toList();
    }
}
