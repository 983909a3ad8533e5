package bundlescope.debugger.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import bundlescope.scene.json.JsonBytes;
import bundlescope.scene.json.Pointer;
import java.util.Set;
import org.junit.jupiter.api.Test;

class JavaScriptTest {
    private static final Scene SCENE = Scene.parse("""
            {"bundlescope": 1, "params": {"count": {"value": 3}}, "setup": [
              {"call": "device.createBuffer", "id": "data", "size": "width * 4", "usage": "UNIFORM | COPY_DST"},
              {"repeat": "count", "do": [
                {"call": "device.createSampler", "id": "sampler[i]", "note": "one each"},
                {"call": "queue.writeBuffer", "buffer": "data", "bufferOffset": "i * 4", "data": {"f32": ["sin(i)"]},
                 "size": 1}]},
              {"call": "data.setLabel", "label": "new"},
              {"call": "data.setViewport", "x": 0}],
             "frame": [
              {"if": "frame == 1", "do": [{"call": "device.createSampler", "id": "late"}]},
              {"call": "late.setLabel", "label": "late", "off": true},
              {"call": "late.setLabel", "label": "late"}]}""");

    private static String step(Scene scene, String at, int mostLines) {
        return new JavaScript(scene, Set.of())
                .step(scene.step(Pointer.parse(at)).orElseThrow(), mostLines);
    }

    @Test
    void writesWhatAPersonWould() {
        assertThat(new JavaScript(SCENE, Set.of(Pointer.parse("/setup/3"))).program())
                .isEqualTo("""
                async function scene({ device, context, canvas, resize }) {
                  const queue = device.queue;
                  const frame = -1, time = 0;
                  const count = 3;
                  let late;
                  const sampler = [];

                  const data = device.createBuffer({
                    size: canvas.width * 4,
                    usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
                  });
                  for (let i = 0; i < Math.trunc(count); i++) {
                    // one each
                    sampler[i] = device.createSampler();
                    queue.writeBuffer(data, i * 4, new Float32Array([Math.sin(i)]), undefined, 1);
                  }
                  data.label = "new";
                  try {
                    data.setViewport(0);
                  } catch (error) {
                    showError(error);
                  }

                  return (frame, time) => {
                    if (frame == 1) {
                      late = device.createSampler();
                    }
                    // Switched off: late.setLabel
                    late.label = "late";
                  };
                }""");
    }

    @Test
    void oneStepReadsAsInThePage() {
        assertThat(step(SCENE, "/setup/1/do/0", 10)).isEqualTo("// one each\nsampler[i] = device.createSampler();");
        assertThat(step(SCENE, "/setup/1", 1))
                .isEqualTo("for (let i = 0; i < Math.trunc(count); i++) {\n// … and 4 more lines");
    }

    @Test
    void oneStepLeavesOutLargeData() {
        Scene large = SCENE.replace(Pointer.parse("/setup/1/do/1/data"), JsonBytes.data(new byte[100_000]));

        assertThat(step(large, "/setup/1/do/1", 10)).contains("base64(/* 100000 bytes */)");
    }

    @Test
    void aPageGuardsTheStepsThatThrow() {
        assertThat(WebPage.of(SCENE, () -> false).throwing())
                .containsExactlyInAnyOrder(Pointer.parse("/setup/3"), Pointer.parse("/frame/2"));
    }

    @Test
    void anUnreadableSceneHasNoPage() {
        Scene scene = Scene.parse("""
                {"bundlescope": 1, "setup": [{"call": "device.createBuffer", "size": "alert(1)", "usage": 8}]}""");

        assertThatThrownBy(() -> WebPage.of(scene, () -> false))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining("alert");
    }
}
