package bundlescope.app;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.samples.Sample;
import bundlescope.samples.Samples;
import bundlescope.scene.Param;
import bundlescope.scene.Scene;
import bundlescope.scene.check.Check;
import bundlescope.scene.check.Report;
import bundlescope.scene.json.Json;
import bundlescope.scene.json.JsonObject;
import bundlescope.scene.json.JsonReader;
import bundlescope.scene.run.Picture;
import bundlescope.vulkan.VulkanAdapter;
import bundlescope.vulkan.VulkanOptions;
import bundlescope.vulkan.device.NoDeviceException;
import bundlescope.webgpu.backend.AdapterInfo;
import bundlescope.webgpu.type.Mode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URL;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// Runs every sample in every mode under the Khronos validation layer. Where `answers/` has what Dawn gave for a
/// sample, the result must agree with that.
class SamplesTest {
    private static final List<String> LAYER_MESSAGES = new CopyOnWriteArrayList<>();
    private static final int CHANNEL_TOLERANCE = 3;
    private static final double SHARE_OF_PIXELS = 0.002;

    /// The layer takes seconds over thousands of draws, and a few hundred show it as much.
    private static final int MOST_OF_A_PARAM = 300;

    private static VulkanAdapter adapter;
    private static VulkanAdapter unwatched;

    @BeforeAll
    static void open() throws NoDeviceException {
        adapter = VulkanAdapter.open(
                VulkanOptions.defaults().withValidation(LAYER_MESSAGES::add).withTimeLimit(Duration.ofMinutes(3)));
        unwatched = VulkanAdapter.open(VulkanOptions.defaults().withTimeLimit(Duration.ofMinutes(3)));
    }

    @AfterAll
    static void close() {
        unwatched.close();
        adapter.close();
        assertThat(LAYER_MESSAGES).isEmpty();
    }

    static List<String> names() {
        return Samples.all().stream().map(Sample::name).toList();
    }

    @ParameterizedTest
    @MethodSource("names")
    void aSampleGivesOneResultInEveryModeAndTheLayerIsSilent(String name) throws IOException {
        Scene whole = Samples.named(name).orElseThrow().scene();
        Scene scene = smaller(whole);
        URL answer = getClass().getResource("/answers/" + name + ".answer");
        // Without an answer to match, the first frames of a long lesson show as much as the rest.
        int frames = answer != null ? scene.framesToCheck() : Math.min(scene.framesToCheck(), Scene.DEFAULT_FRAMES);
        LAYER_MESSAGES.clear();

        Report report = Check.in(Mode.NATIVE).frames(frames).run(scene, adapter);
        assertThat(report.trouble()).isNull();
        for (Mode mode : List.of(Mode.REPLAY, Mode.DIRECT)) {
            Report other = Check.in(mode).frames(frames).run(scene, adapter);
            assertThat(other.trouble()).isNull();
            assertThat(errorsOf(other)).as("errors in %s", mode).isEqualTo(errorsOf(report));
            assertThat(other.reads()).as("reads in %s", mode).isEqualTo(report.reads());
            assertThat(other.picture()).as("the picture in %s", mode).isEqualTo(report.picture());
        }
        assertThat(LAYER_MESSAGES).isEmpty();
        if (answer != null) {
            Report full = scene == whole ? report : Check.in(Mode.NATIVE).run(whole, unwatched);
            holdAgainst((JsonObject) JsonReader.read(answer.openStream()), full);
            holdAgainstPicture(name, full.picture());
        }
    }

    private static Scene smaller(Scene whole) {
        Scene scene = whole;
        for (Param param : whole.params()) {
            if (param.value() > MOST_OF_A_PARAM) {
                scene = scene.withParam(param.name(), Math.max(param.min(), MOST_OF_A_PARAM));
            }
        }
        return scene;
    }

    private static void holdAgainst(JsonObject answer, Report report) {
        assertThat(errorsOf(report)).containsExactlyInAnyOrderElementsOf(entries(answer, "errors", "type"));
        assertThat(report.reads())
                .map(read -> read.frame() + " " + read.at() + " " + read.bytes())
                .isEqualTo(entries(answer, "reads", "base64"));
    }

    private void holdAgainstPicture(String name, Picture picture) throws IOException {
        URL stored = getClass().getResource("/answers/" + name + ".png");
        assertThat(picture != null).as("there is a picture").isEqualTo(stored != null);
        // The answers come from lavapipe, and the triangles of bench/ are too small to agree across drivers.
        if (stored == null || (name.startsWith("bench/") && adapter.info().kind() != AdapterInfo.Kind.SOFTWARE)) {
            return;
        }
        BufferedImage dawn = ImageIO.read(stored);
        assertThat(List.of(picture.width(), picture.height())).containsExactly(dawn.getWidth(), dawn.getHeight());
        int[] wanted = dawn.getRGB(0, 0, dawn.getWidth(), dawn.getHeight(), null, 0, dawn.getWidth());
        long differing = IntStream.range(0, wanted.length)
                .filter(i -> differs(wanted[i], picture.argb()[i]))
                .count();
        assertThat((double) differing / wanted.length)
                .as("the share of pixels that differ from Dawn's")
                .isLessThanOrEqualTo(SHARE_OF_PIXELS);
    }

    private static boolean differs(int one, int other) {
        return IntStream.of(0, 8, 16, 24)
                .anyMatch(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) > CHANNEL_TOLERANCE);
    }

    private static List<String> errorsOf(Report report) {
        return report.errors().stream()
                .map(error -> error.frame() + " " + error.at() + " " + Json.of(error.type()))
                .toList();
    }

    private static List<String> entries(JsonObject answer, String list, String detail) {
        return answer.array(list).items().stream()
                .map(JsonObject.class::cast)
                .map(entry -> entry.get("frame") + " " + entry.text("at", "") + " " + entry.get(detail))
                .distinct()
                .toList();
    }
}
