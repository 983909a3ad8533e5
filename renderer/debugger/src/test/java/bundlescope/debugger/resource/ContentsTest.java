package bundlescope.debugger.resource;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.CapturedFrames;
import bundlescope.scene.Scene;
import bundlescope.webgpu.descriptor.VertexAttribute;
import bundlescope.webgpu.descriptor.VertexBufferLayout;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.TextureAspect;
import bundlescope.webgpu.type.VertexFormat;
import bundlescope.webgpu.type.VertexStepMode;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContentsTest extends CapturedFrames {
    private static Contents contents(CapturedFrame frame, int event, String role) {
        return Contents.of(
                frame,
                event,
                UsedResources.at(frame, event).stream()
                        .filter(used -> used.role().equals(role))
                        .findFirst()
                        .orElseThrow());
    }

    private static List<String> rows(List<BufferTable.Row> table) {
        return table.stream()
                .map(row -> row.offset() + " " + row.name() + " = " + row.value())
                .toList();
    }

    private static List<String> decoded(Contents contents) {
        return rows(((Contents.Bytes) contents.data()).decoded().orElseThrow());
    }

    @Test
    void aBufferIsDecodedByTheShadersTypeAtTheDynamicOffset() {
        CapturedFrame frame = capture(sample("shelves"), 0);
        int second = draws(frame).get(1);
        Contents filter = contents(frame, second, "group 1, wanted");

        assertThat(decoded(filter))
                .containsExactly("256 wanted.row = 1.0", "260 wanted.budget = 20.0", "264 wanted.stars = 0.0");
        assertThat(rows(((Contents.Bytes) filter.data()).hex()))
                .containsExactly("256  = 00 00 80 3f 00 00 a0 41 00 00 00 00");
        assertThat(filter.writers()).extracting(user -> user.at().toString()).containsExactly("/frame/0");
        assertThat(filter.readers()).extracting(Contents.User::times).containsExactly(3);
        assertThat(decoded(contents(frame, second, "group 0, books")))
                .hasSize(18)
                .contains("64 books[5].stars = 4.4");
    }

    @Test
    void indirectArgumentsAreThoseThatTheComputePassLeft() {
        CapturedFrame frame = capture(sample("indirect"), 1);
        int last = draws(frame).getLast();

        assertThat(decoded(contents(frame, last, "indirect arguments")))
                .startsWith("16 indexCount = 4", "20 instanceCount = 4");
        assertThat(decoded(contents(frame, last, "index buffer"))).endsWith("6 [3] = 3");
    }

    @Test
    void verticesAreDecodedByTheirFormats() {
        var layout = new VertexBufferLayout(
                12,
                VertexStepMode.VERTEX,
                List.of(
                        new VertexAttribute(VertexFormat.SNORM8X2, 0, 0),
                        new VertexAttribute(VertexFormat.FLOAT16, 2, 1),
                        new VertexAttribute(VertexFormat.UNORM10_10_10_2, 4, 2),
                        new VertexAttribute(VertexFormat.SINT16, 8, 3)));
        byte[] bytes = HexFormat.of().parseHex("807f003eff03f07ffeff");

        assertThat(rows(BufferTable.decoded(BufferLayout.Elements.vertices(layout, List.of()), bytes, 0)))
                .containsExactly(
                        "0 [0] @location(0) = -1.0, 1.0",
                        "2 [0] @location(1) = 1.5",
                        "4 [0] @location(2) = 1.0, 0.0, 1.0, 0.33333334",
                        "8 [0] @location(3) = -2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rgba16float | 1 | 0.25, 2, -1, 1 | 0.25, 2.0, -1.0, 1.0",
                "rgba16float | 4 | 0.25, 2, -1, 1 | 0.25, 2.0, -1.0, 1.0",
                "rg32uint | 1 | 7, 4000000000, 0, 0 | 7, 4000000000",
                "r16sint | 4 | -5, 0, 0, 0 | -5",
                "rgba8unorm-srgb | 4 | 0.5, 0, 1, 1 | 188, 0, 255, 255",
                "bgra8unorm | 1 | 1, 0.4, 0, 1 | 255, 102, 0, 255"
            })
    void texelsOfAnyFormatHaveTheirExactValues(String format, int samples, String clearValue, String expected) {
        CapturedFrame frame = capture(Scene.parse("""
                {"bundlescope": 1, "setup": [
                  {"call": "device.createTexture", "id": "t", "size": [5, 3], "format": "%s", "sampleCount": %s, "usage": "RENDER_ATTACHMENT"},
                  {"call": "device.createCommandEncoder", "id": "e"},
                  {"call": "e.beginRenderPass", "id": "p", "colorAttachments": [{"view": "t", "clearValue": [%s], "loadOp": "clear", "storeOp": "discard"}]},
                  {"call": "p.end"}, {"call": "e.finish", "id": "c"}, {"call": "queue.submit", "commandBuffers": ["c"]}]}
                """.formatted(format, samples, clearValue)), -1);

        assertThat(((Contents.Image) contents(frame, 0, "attachment").data())
                        .texels()
                        .describe(4, 2))
                .isEqualTo(expected);
    }

    @Test
    void anyLevelLayerAndAspectCanBeRead() {
        CapturedFrame frame = capture(Scene.parse("""
                {"bundlescope": 1, "setup": [
                  {"call": "device.createTexture", "id": "volume", "size": [4, 4, 4], "dimension": "3d", "mipLevelCount": 2, "format": "r32float", "usage": "COPY_DST"},
                  {"call": "queue.writeTexture", "destination": {"texture": "volume", "mipLevel": 1, "origin": [1, 0, 1]}, "data": {"f32": [9]}, "dataLayout": {}, "size": [1]},
                  {"call": "device.createTexture", "id": "both", "size": [4, 4], "format": "depth24plus-stencil8", "usage": "RENDER_ATTACHMENT"},
                  {"call": "device.createCommandEncoder", "id": "e"},
                  {"call": "e.beginRenderPass", "id": "p", "colorAttachments": [], "depthStencilAttachment": {"view": "both", "depthClearValue": 1,
                   "depthLoadOp": "clear", "depthStoreOp": "store", "stencilClearValue": 42, "stencilLoadOp": "clear", "stencilStoreOp": "store"}},
                  {"call": "p.end"}, {"call": "e.finish", "id": "c"}, {"call": "queue.submit", "commandBuffers": ["c"]}]}
                """), -1);
        var volume = (GpuTexture) frame.run().object("volume").orElseThrow();
        var both = (GpuTexture) frame.run().object("both").orElseThrow();
        TexelReader reader = TexelReader.of(frame);

        assertThat(reader.read(new Surface(volume, 1, 1, TextureAspect.ALL)).describe(1, 0))
                .isEqualTo("9.0");
        assertThat(reader.read(new Surface(volume, 1, 0, TextureAspect.ALL)).describe(1, 0))
                .isEqualTo("0.0");
        assertThat(reader.read(Surface.of(both)).describe(3, 3)).isEqualTo("1.0");
        assertThat(reader.read(new Surface(both, 0, 0, TextureAspect.STENCIL_ONLY))
                        .describe(3, 3))
                .isEqualTo("42");
    }
}
