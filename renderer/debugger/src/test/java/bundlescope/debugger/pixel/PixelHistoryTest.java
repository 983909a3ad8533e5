package bundlescope.debugger.pixel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.debugger.engine.Progress;
import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.CapturedFrames;
import bundlescope.debugger.resource.Surface;
import bundlescope.scene.Scene;
import bundlescope.scene.SceneException;
import java.util.List;
import org.junit.jupiter.api.Test;

class PixelHistoryTest extends CapturedFrames {
    /// Four samples drawn over two passes into a target of the scene's own, which one full-screen draw brings to the
    /// canvas. Draw `i` of the first pass covers the columns from `i` on.
    private static final Scene ENGINE = Scene.parse("""
            {"bundlescope": 1, "canvas": {"width": 200, "height": 8}, "setup": [
              {"call": "device.createShaderModule", "id": "m", "code": [
                "@group(0) @binding(0) var image: texture_2d<f32>;",
                "struct V { @builtin(position) p: vec4f, @location(0) @interpolate(flat) i: u32 }",
                "@vertex fn vs(@builtin(vertex_index) v: u32, @builtin(instance_index) i: u32) -> V {",
                "  return V(vec4f(f32(i) / 100 - 1 + f32(v & 1) * 9, f32(v >> 1) * 9 - 1, 0.5, 1), i); }",
                "@fragment fn own(v: V) -> @location(0) vec4f { return vec4f(f32(v.i) / 255, 0, 1, 1); }",
                "@fragment fn show(v: V) -> @location(0) vec4f { return textureLoad(image, vec2u(v.p.xy), 0); }"]},
              {"call": "device.createRenderPipeline", "id": "own", "layout": "auto", "vertex": {"module": "m"}, "multisample": {"count": 4},
               "fragment": {"module": "m", "entryPoint": "own", "targets": [{"format": "rgba8unorm"}]}},
              {"call": "device.createRenderPipeline", "id": "show", "layout": "auto", "vertex": {"module": "m"},
               "fragment": {"module": "m", "entryPoint": "show", "targets": [{"format": "bgra8unorm"}]}},
              {"call": "device.createTexture", "id": "samples", "size": [200, 8], "format": "rgba8unorm", "sampleCount": 4, "usage": "RENDER_ATTACHMENT"},
              {"call": "device.createTexture", "id": "target", "size": [200, 8], "format": "rgba8unorm", "usage": "RENDER_ATTACHMENT | TEXTURE_BINDING"},
              {"call": "show.getBindGroupLayout", "id": "layout", "index": 0},
              {"call": "device.createBindGroup", "id": "group", "layout": "layout", "entries": [{"binding": 0, "resource": "target"}]},
              {"call": "device.createRenderBundleEncoder", "id": "r", "colorFormats": ["rgba8unorm"], "sampleCount": 4},
              {"call": "r.setPipeline", "pipeline": "own"},
              {"repeat": 200, "do": [{"call": "r.draw", "vertexCount": 3, "firstInstance": "199 - i"}]},
              {"call": "r.finish", "id": "columns"}],
             "frame": [
              {"call": "context.getCurrentTexture", "id": "screen"},
              {"call": "device.createCommandEncoder", "id": "e"},
              {"call": "e.beginRenderPass", "id": "p", "colorAttachments": [{"view": "samples", "loadOp": "clear", "storeOp": "store"}]},
              {"call": "p.executeBundles", "bundles": ["columns"]},
              {"call": "p.end"},
              {"call": "e.beginRenderPass", "id": "p", "colorAttachments": [{"view": "samples", "resolveTarget": "target", "loadOp": "load", "storeOp": "discard"}]},
              {"call": "p.setPipeline", "pipeline": "own"},
              {"call": "p.draw", "vertexCount": 3, "firstInstance": 1},
              {"call": "p.draw", "vertexCount": 0},
              {"call": "p.end"},
              {"call": "e.beginRenderPass", "id": "p", "colorAttachments": [{"view": "screen", "loadOp": "clear", "storeOp": "store"}]},
              {"call": "p.setPipeline", "pipeline": "show"},
              {"call": "p.setBindGroup", "index": 0, "bindGroup": "group"},
              {"call": "p.draw", "vertexCount": 3},
              {"call": "p.end"},
              {"call": "e.finish", "id": "c"},
              {"call": "queue.submit", "commandBuffers": ["c"]}]}
            """);

    private static PixelHistory history(CapturedFrame frame, Surface surface, int x, int y) {
        return PixelHistory.of(frame, surface, x, y, new Progress());
    }

    @Test
    void eachDrawGetsTheOutcomeThatItsNoteGives() {
        Scene scene = sample("outcomes");
        CapturedFrame frame = capture(scene, 0);
        List<String> noted = scene.activeCalls()
                .filter(call -> !call.json().text("note", "").isEmpty())
                .map(call -> call.at() + " " + call.json().text("note", ""))
                .toList();

        List<PixelHistory.Entry> entries =
                history(frame, canvas(frame), 128, 128).entries();

        assertThat(entries)
                .extracting(entry ->
                        entry.place().address().at() + " " + entry.outcome().id())
                .hasSize(6)
                .isEqualTo(noted);
        assertThat(entries.getLast().rgba()).isEqualTo(pictureOf(scene, 0).rgba(128, 128));
    }

    @Test
    void theHistoryGoesOnInTheTargetThatAFullScreenDrawSampled() {
        CapturedFrame frame = capture(ENGINE, 0);

        PixelHistory onCanvas = history(frame, canvas(frame), 2, 4);
        assertThat(onCanvas.entries()).extracting(PixelHistory.Entry::value).containsExactly("1, 0, 255, 255");
        assertThat(onCanvas.sources()).extracting(PixelHistory.Source::name).containsExactly("target");

        PixelHistory.Source source = onCanvas.sources().getFirst();
        assertThat(history(frame, source.surface(), source.x(), source.y()).entries())
                .extracting(entry -> entry.bundle() + " "
                        + entry.place().address().turns() + " " + entry.rgba().getFirst())
                .containsExactly("columns [197] 2", "columns [198] 1", "columns [199] 0", "null [] 1");
    }

    @Test
    void aDrawThatLeavesNoPixelSaysWhy() {
        CapturedFrame frame = capture(sample("outcomes"), 0);
        CapturedFrame engine = capture(ENGINE, 0);

        assertThat(draws(frame))
                .extracting(draw -> DrawProbe.whyNoPixel(frame, draw).orElse(""))
                .startsWith("", "", "", Outcome.CULLED.reason(), Outcome.STENCIL_FAILED.reason(), "");
        assertThat(DrawProbe.whyNoPixel(engine, draws(engine).get(201))).contains(Outcome.MISSED.reason());
    }

    @Test
    void aPixelOutsideTheImageIsRefused() {
        CapturedFrame frame = capture(sample("triangle"), 0);

        assertThatThrownBy(() -> history(frame, canvas(frame), 256, 0))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining("256x256");
    }
}
