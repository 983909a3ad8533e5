package bundlescope.vulkan;

import static bundlescope.vulkan.Rig.*;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.webgpu.descriptor.*;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.type.*;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/// What a bundle freezes, inherits and reads live is the same in every mode.
@ParameterizedClass
@EnumSource(Mode.class)
class ModesTest extends GpuTestBase {
    private static final String TWO_GROUPS = COVER + """
            @group(0) @binding(0) var<uniform> first: u32;
            @group(1) @binding(0) var<uniform> second: u32;
            @fragment fn fs() -> @location(0) vec4f { return unpack4x8unorm(first | second); }
            """;

    @Parameter
    Mode mode;

    private Rig rig;

    @BeforeEach
    void openDevice() {
        rig = open(mode);
    }

    private GpuRenderBundle painting(int color) {
        var pipeline = rig.pipeline(PAINT).make();
        return rig.bundle(encoder -> paint(encoder, pipeline, color));
    }

    @Test
    void aBundleInheritsEachViewportAndScissor() {
        var target = rig.target(4, FORMAT);
        var bundle = painting(RED);
        for (int frame = 0; frame < 3; frame++) {
            rig.pass(target, pass -> {
                pass.setViewport(0, 0, 1, 1, 0, 1);
                pass.executeBundles(List.of(bundle));
                pass.setViewport(0, 0, 4, 1, 0, 1);
                pass.setScissorRect(2, 0, 1, 1);
                pass.executeBundles(List.of(bundle));
                pass.setScissorRect(0, 0, 4, 1);
                pass.setViewport(1, 0, 0, 1, 0, 1);
                pass.executeBundles(List.of(bundle));
            });
            assertThat(rig.read(target)).containsExactly(RED, 0, RED, 0);
        }
    }

    @Test
    void aBundleInheritsTheBlendConstant() {
        var target = rig.target(1, FORMAT);
        var pipeline = rig.pipeline(PAINT)
                .target(FORMAT, new BlendComponent(BlendOperation.ADD, BlendFactor.CONSTANT, BlendFactor.ZERO))
                .make();
        var bundle = rig.bundle(encoder -> paint(encoder, pipeline, -1));
        for (Color constant : List.of(new Color(1, 0, 0, 1), new Color(0, 1, 0, 1))) {
            rig.pass(target, pass -> {
                pass.setBlendConstant(constant);
                pass.executeBundles(List.of(bundle));
            });
            assertThat(rig.read(target)).containsExactly(constant.r() == 1 ? RED : GREEN);
        }
    }

    @Test
    void aBundleInheritsTheStencilReference() {
        var target = rig.target(1, FORMAT);
        var stencil = rig.target(1, TextureFormat.STENCIL8);
        var equal = new StencilFaceState(
                CompareFunction.EQUAL, StencilOperation.KEEP, StencilOperation.KEEP, StencilOperation.KEEP);
        var pipeline = rig.pipeline(PAINT)
                .depthStencil(
                        new DepthStencilState(TextureFormat.STENCIL8, null, null, equal, equal, 0xFF, 0xFF, 0, 0, 0))
                .make();
        var encoder = rig.device.createRenderBundleEncoder(
                new RenderBundleEncoderDescriptor("", List.of(FORMAT), TextureFormat.STENCIL8, 1, false, false));
        paint(encoder, pipeline, RED);
        var bundle = encoder.finish("");
        var seven = new RenderPassDepthStencilAttachment(
                stencil, null, null, null, false, 0x1_0007, LoadOp.CLEAR, StoreOp.STORE, false);
        for (int reference : new int[] {7, 6, 7, 0x2_0007}) {
            rig.pass(new RenderPassDescriptor("", List.of(cleared(target)), seven), pass -> {
                pass.setStencilReference(reference);
                pass.executeBundles(List.of(bundle));
            });
            assertThat(rig.read(target)).containsExactly((reference & 0xFF) == 7 ? RED : 0);
        }
    }

    @Test
    void directDrawsAndBundlesKeepTheirOrderAndState() {
        var target = rig.target(4, FORMAT);
        var pipeline = rig.pipeline(PAINT).make();
        var bundle = painting(GREEN);
        for (int frame = 0; frame < 2; frame++) {
            rig.pass(target, pass -> {
                paint(pass, pipeline, RED);
                pass.setScissorRect(1, 0, 3, 1);
                pass.executeBundles(List.of(bundle));
                pass.setScissorRect(2, 0, 2, 1);
                pass.executeBundles(List.of());
                paint(pass, pipeline, BLUE);
                pass.setScissorRect(3, 0, 1, 1);
                pass.executeBundles(List.of(bundle));
            });
            assertThat(rig.read(target)).containsExactly(RED, GREEN, BLUE, GREEN);
        }
    }

    @Test
    void listsThatDifferOnlyInTheMiddleAreNotMistakenForEachOther() {
        var target = rig.target(1, FORMAT);
        var empty = rig.bundle(_ -> {});
        var red = painting(RED);
        var green = painting(GREEN);
        for (var middle : List.of(red, green, red, green)) {
            rig.pass(target, pass -> pass.executeBundles(List.of(empty, middle, empty)));
            assertThat(rig.read(target)).containsExactly(middle == red ? RED : GREEN);
        }
    }

    @Test
    void bufferContentsAreLive() {
        var target = rig.target(1, FORMAT);
        var pipeline = rig.pipeline(TWO_GROUPS).make();
        var color = rig.buffer(BufferUsage.UNIFORM, 0);
        var neverWritten = rig.emptyBuffer(4, BufferUsage.UNIFORM);
        var bundle = rig.bundle(encoder -> {
            encoder.setBindGroup(1, rig.group(pipeline, 1, color));
            encoder.setPipeline(pipeline);
            encoder.setBindGroup(0, rig.group(pipeline, 0, neverWritten));
            encoder.draw(3, 1, 0, 0);
        });
        for (int next : new int[] {RED, GREEN, BLUE}) {
            rig.write(color, 0, next);
            rig.pass(target, pass -> pass.executeBundles(List.of(bundle)));
            assertThat(rig.read(target)).containsExactly(next);
        }
    }

    @Test
    void groupsAndImmediatesOutliveAPipelineWithAnotherLayout() {
        var target = rig.target(2, FORMAT);
        var grouped = rig.pipeline(TWO_GROUPS).make();
        var plain = rig.pipeline(PAINT).make();
        rig.pass(target, pass -> {
            prepare(pass, plain, BLUE);
            pass.setPipeline(grouped);
            pass.setBindGroup(0, rig.group(grouped, 0, rig.buffer(BufferUsage.UNIFORM, RED)));
            pass.setBindGroup(1, rig.group(grouped, 1, rig.buffer(BufferUsage.UNIFORM, GREEN)));
            pass.draw(3, 1, 0, 0);
            pass.setPipeline(plain);
            pass.draw(3, 1, 0, 0);
            pass.setPipeline(grouped);
            pass.setScissorRect(1, 0, 1, 1);
            pass.draw(3, 1, 0, 0);
        });
        assertThat(rig.read(target)).containsExactly(BLUE, RED | GREEN);
    }

    @Test
    void anOpenOcclusionQueryCountsABundleAndUnwrittenOnesAreZero() {
        var target = rig.target(1, FORMAT);
        var queries = rig.device.createQuerySet(new QuerySetDescriptor("", QueryType.OCCLUSION, 4));
        var results = rig.buffer(BufferUsage.QUERY_RESOLVE, 9, 9, 9, 9, 9, 9, 9, 9);
        var bundle = painting(RED);
        var descriptor = new RenderPassDescriptor("", List.of(cleared(target)), null, queries, null, 100);
        for (int frame = 0; frame < 2; frame++) {
            rig.pass(descriptor, pass -> {
                pass.executeBundles(List.of(bundle));
                pass.beginOcclusionQuery(1);
                pass.executeBundles(List.of(bundle));
                pass.endOcclusionQuery();
                pass.beginOcclusionQuery(2);
                pass.endOcclusionQuery();
                pass.executeBundles(List.of(bundle));
            });
            rig.submit(encoder -> encoder.resolveQuerySet(queries, 0, 4, results, 0));
            int[] words = rig.read(results);
            assertThat(words[2]).isNotZero();
            assertThat(words).containsExactly(0, 0, words[2], 0, 0, 0, 0, 0);
        }
    }

    @Test
    void indirectArgumentsAreLiveAndChecked() {
        var target = rig.target(2, FORMAT);
        var pipeline = rig.pipeline(PAINT).make();
        var indices = rig.buffer(BufferUsage.INDEX, 0, 1, 2, 0, 1, 2);
        var arguments = rig.emptyBuffer(512, BufferUsage.INDIRECT);
        var plain = rig.bundle(encoder -> {
            prepare(encoder, pipeline, RED);
            encoder.drawIndirect(arguments, 256);
        });
        var indexed = rig.bundle(encoder -> {
            prepare(encoder, pipeline, GREEN);
            encoder.setIndexBuffer(indices, IndexFormat.UINT32, 0, 16);
            encoder.drawIndexedIndirect(arguments, 0);
        });
        record Case(int firstIndex, int firstInstance, int left, int right) {}
        for (Case it : List.of(
                new Case(0, 0, RED, GREEN),
                new Case(2, 0, RED, 0),
                new Case(-1, 0, RED, 0),
                new Case(1, 1, 0, 0),
                new Case(1, 0, RED, GREEN))) {
            rig.write(arguments, 256, 3, 1, 0, it.firstInstance());
            rig.write(arguments, 0, 3, 1, it.firstIndex(), 0, it.firstInstance());
            rig.pass(target, pass -> {
                prepare(pass, pipeline, BLUE);
                pass.drawIndirect(arguments, 32);
                pass.setScissorRect(0, 0, 1, 1);
                pass.executeBundles(List.of(plain));
                pass.setScissorRect(1, 0, 1, 1);
                pass.executeBundles(List.of(indexed));
            });
            assertThat(rig.read(target)).as("%s", it).containsExactly(it.left(), it.right());
        }
    }

    @Test
    void aDrawPastTheWorkLimitIsLeftOutOfEachSubmit() {
        var target = rig.target(1, FORMAT);
        var pipeline = rig.pipeline(PAINT).make();
        var bundle = rig.bundle(encoder -> {
            paint(encoder, pipeline, RED);
            rig.device.setOrigin(42);
            encoder.draw(0xFFFFFFFFL, 0xFFFFFFFFL, 0, 0);
            rig.device.setOrigin(43);
        });
        for (int frame = 0; frame < 3; frame++) {
            rig.pass(target, pass -> pass.executeBundles(List.of(bundle)));
            assertThat(rig.takeErrors()).singleElement().satisfies(error -> {
                assertThat(error.rule().id()).isEqualTo("draw-too-large");
                assertThat(error.cause()).isEqualTo(42);
            });
            assertThat(rig.read(target)).containsExactly(RED);
        }
    }
}
