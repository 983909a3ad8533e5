package bundlescope.vulkan;

import static bundlescope.vulkan.Rig.*;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.webgpu.GpuDevice;
import bundlescope.webgpu.descriptor.*;
import bundlescope.webgpu.type.*;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PassTest extends GpuTestBase {
    private static final String COUNT = """
            @group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
            @compute @workgroup_size(1) fn main() { atomicAdd(&count, 1); }
            """;

    private final Rig rig = open();

    @Test
    void yPointsUp() {
        var target =
                rig.texture(new Extent3D(1, 2, 1), FORMAT, TextureDimension.D2, 1, 1, TextureUsage.RENDER_ATTACHMENT);
        var upperHalf = rig.pipeline(PAINT.replace("f32(v & 2) * 2 - 1", "f32(v & 2) * 2"))
                .make();
        rig.pass(target, pass -> paint(pass, upperHalf, RED));
        assertThat(rig.read(target)).containsExactly(RED, 0);
    }

    @Test
    void immediatesReachABgraTargetOnLavapipeToo() {
        var target = rig.texture(
                new Extent3D(64, 64, 1),
                TextureFormat.BGRA8UNORM,
                TextureDimension.D2,
                1,
                1,
                TextureUsage.RENDER_ATTACHMENT);
        var pipeline =
                rig.pipeline(COVER + """
                        struct Tile { unused: vec4f, color: vec4f }
                        var<immediate> tile: Tile;
                        @fragment fn fs() -> @location(0) vec4f { return tile.color; }
                        """).target(TextureFormat.BGRA8UNORM, null).make();
        rig.pass(target, pass -> {
            pass.setPipeline(pipeline);
            pass.setImmediates(0, MemorySegment.ofArray(new float[] {1, 0, 0, 0, 0, 1, 0, 1}), 1, 0, GpuDevice.UNSET);
            pass.draw(3, 1, 0, 0);
        });
        assertThat(rig.read(target)).containsOnly(GREEN);
    }

    @Test
    void aMultisampledPassIsResolved() {
        var samples =
                rig.texture(new Extent3D(1, 1, 1), FORMAT, TextureDimension.D2, 1, 4, TextureUsage.RENDER_ATTACHMENT);
        var resolved = rig.target(1, FORMAT);
        var pipeline = rig.pipeline(PAINT).multisampled().make();
        var attachment = new RenderPassColorAttachment(samples, null, resolved, null, LoadOp.CLEAR, StoreOp.DISCARD);
        rig.pass(new RenderPassDescriptor("", List.of(attachment), null), pass -> paint(pass, pipeline, BLUE));
        assertThat(rig.read(resolved)).containsExactly(BLUE);
    }

    @Test
    void readOnlyDepthIsTestedAndSampledAtOnce() {
        var target = rig.target(1, FORMAT);
        var depth = rig.target(1, TextureFormat.DEPTH32FLOAT);
        var pipeline = rig.pipeline(COVER + """
                        @group(0) @binding(0) var stored: texture_depth_2d;
                        @fragment fn fs() -> @location(0) vec4f { return vec4f(textureLoad(stored, vec2(0), 0), 0, 0, 1); }
                        """)
                .depthStencil(depthTest(TextureFormat.DEPTH32FLOAT, false, CompareFunction.LESS))
                .make();
        var readOnly = new RenderPassDepthStencilAttachment(depth, null, null, null, true, 0, null, null, false);
        rig.pass(new RenderPassDescriptor("", List.of(), clearedDepth(depth, 1)), _ -> {});
        rig.pass(new RenderPassDescriptor("", List.of(cleared(target)), readOnly), pass -> {
            pass.setPipeline(pipeline);
            pass.setBindGroup(0, rig.group(pipeline, 0, depth));
            pass.draw(3, 1, 0, 0);
        });
        assertThat(rig.read(target)).containsExactly(RED);
        assertThat(rig.read(depth)).containsExactly(Float.floatToIntBits(1));
    }

    @Test
    void fragDepthIsClampedToTheViewport() {
        var depth = rig.target(1, TextureFormat.DEPTH32FLOAT);
        var pipeline = rig.pipeline(COVER + """
                        struct Out { @location(0) color: vec4f, @builtin(frag_depth) depth: f32 }
                        @fragment fn fs() -> Out { return Out(vec4f(1), 0.9); }
                        """)
                .depthStencil(depthTest(TextureFormat.DEPTH32FLOAT, true, CompareFunction.ALWAYS))
                .make();
        rig.pass(
                new RenderPassDescriptor("", List.of(cleared(rig.target(1, FORMAT))), clearedDepth(depth, 0)), pass -> {
                    pass.setViewport(0, 0, 1, 1, 0.25f, 0.75f);
                    pass.setPipeline(pipeline);
                    pass.draw(3, 1, 0, 0);
                });
        assertThat(rig.read(depth)).containsExactly(Float.floatToIntBits(0.75f));
    }

    /// With every bit set, each encoding has one value at any width: the largest number, -1, 1, just under 0, NaN.
    @ParameterizedTest
    @EnumSource(value = VertexFormat.class, mode = EnumSource.Mode.EXCLUDE, names = "SNORM10_10_10_2")
    void everyVertexFormatIsFetched(VertexFormat format) {
        int last = format.components() - 1;
        record Probe(String type, String test) {}
        Probe probe = switch (format.encoding()) {
            case UINT -> new Probe("vec4u", "== " + (-1L >>> (64 - 8 * format.bytes() / format.components())));
            case SINT -> new Probe("vec4i", "== -1");
            case UNORM -> new Probe("vec4f", "== 1");
            case SNORM -> new Probe("vec4f", "< 0");
            case FLOAT -> new Probe("vec4f", "== 2");
        };
        boolean isHalf = format.bytes() == 2 * format.components();
        int word = format.encoding() != VertexFormat.Encoding.FLOAT ? -1 : isHalf ? 0x40004000 : 0x40000000;
        var pipeline = rig.pipeline("""
                        @vertex fn vs(@builtin(vertex_index) v: u32, @location(0) a: %s) -> @builtin(position) vec4f {
                          let isRight = a[%d] %s && (%b || a[%d] != a[0] || a[0] == 1);
                          return vec4f(f32(v & 1) * 4 - 1, f32(v & 2) * 2 - 1, select(2.0, 0.0, isRight), 1);
                        }
                        @fragment fn fs() -> @location(0) vec4f { return vec4f(1, 0, 0, 1); }
                        """.formatted(probe.type(), last, probe.test(), last == 3, Math.min(3, last + 1)))
                .attribute(format)
                .make();
        var target = rig.target(1, FORMAT);
        rig.pass(target, pass -> {
            pass.setPipeline(pipeline);
            pass.setVertexBuffer(0, rig.buffer(BufferUsage.VERTEX, word, word, word, word), 0, GpuDevice.UNSET);
            pass.draw(3, 1, 0, 0);
        });
        assertThat(rig.read(target)).containsExactly(RED);
    }

    @Test
    void buffersCanBeBoundAtTheirVeryEnd() {
        var target = rig.target(1, FORMAT);
        var pipeline = rig.pipeline(PAINT).make();
        rig.pass(target, pass -> {
            pass.setVertexBuffer(0, rig.emptyBuffer(0, BufferUsage.VERTEX), 0, 0);
            pass.setIndexBuffer(rig.emptyBuffer(8, BufferUsage.INDEX), IndexFormat.UINT16, 8, 0);
            paint(pass, pipeline, RED);
        });
        assertThat(rig.read(target)).containsExactly(RED);
    }

    @Test
    void anIndirectDispatchPastTheLimitDoesNothing() {
        var pipeline = rig.computePipeline(COUNT);
        var count = rig.emptyBuffer(4, BufferUsage.STORAGE);
        var arguments = rig.buffer(BufferUsage.INDIRECT, 2, 3, 4, 65_536);
        rig.dispatch(pipeline, rig.group(pipeline, 0, count), pass -> {
            pass.dispatchWorkgroups(100, 1, 1);
            pass.dispatchWorkgroupsIndirect(arguments, 0);
            pass.dispatchWorkgroupsIndirect(arguments, 4);
            pass.dispatchWorkgroups(1, 1, 1);
        });
        assertThat(rig.read(count)).containsExactly(125);
    }

    @Test
    void aDispatchPastTheWorkLimitIsLeftOut() {
        var pipeline = rig.computePipeline(COUNT);
        var count = rig.emptyBuffer(4, BufferUsage.STORAGE);
        rig.dispatch(pipeline, rig.group(pipeline, 0, count), pass -> {
            pass.dispatchWorkgroups(65_535, 65_535, 65_535);
            pass.dispatchWorkgroups(1, 1, 1);
        });
        assertThat(rig.takeErrors()).extracting(error -> error.rule().id()).containsExactly("dispatch-too-large");
        assertThat(rig.read(count)).containsExactly(1);
    }

    @Test
    void gpuTimeIsCountedOnlyWhenAskedFor() {
        var backend = rig.device.backend();
        var target = rig.target(64, FORMAT);
        var pipeline = rig.pipeline(PAINT).make();
        for (boolean isOn : new boolean[] {false, true}) {
            backend.timeGpu(isOn);
            rig.pass(target, pass -> paint(pass, pipeline, RED));
            backend.waitIdle();
            assertThat(backend.timings().gpuNanos() > 0).isEqualTo(isOn);
            assertThat(backend.timings().recordNanos()).isPositive();
        }
    }
}
