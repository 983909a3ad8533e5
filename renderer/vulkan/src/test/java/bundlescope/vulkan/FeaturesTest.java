package bundlescope.vulkan;

import static bundlescope.vulkan.Rig.*;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.webgpu.descriptor.*;
import bundlescope.webgpu.type.*;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.junit.jupiter.api.Test;

/// Each optional feature at work, where the driver has it.
class FeaturesTest extends GpuTestBase {
    private static final int HALF = Float.floatToIntBits(0.5f);

    @Test
    void timestampQuery() {
        Rig rig = open(FeatureName.TIMESTAMP_QUERY);
        var queries = rig.device.createQuerySet(new QuerySetDescriptor("", QueryType.TIMESTAMP, 5));
        var results = rig.buffer(BufferUsage.QUERY_RESOLVE, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9);
        rig.pass(
                new RenderPassDescriptor(
                        "",
                        List.of(cleared(rig.target(1, FORMAT))),
                        null,
                        null,
                        new PassTimestampWrites(queries, 0L, 1L),
                        100),
                _ -> {});
        rig.submit(encoder -> {
            encoder.beginComputePass(new ComputePassDescriptor("", new PassTimestampWrites(queries, 2L, 3L)))
                    .end();
            encoder.resolveQuerySet(queries, 0, 5, results, 0);
        });
        long[] times = new long[5];
        rig.device.backend().readBuffer(results, 0, MemorySegment.ofArray(times));
        assertThat(List.of(1L, times[0], times[1], times[2], times[3])).isSorted();
        assertThat(times[4]).isZero();
    }

    @Test
    void indirectFirstInstance() {
        Rig rig = open(FeatureName.INDIRECT_FIRST_INSTANCE);
        var target = rig.target(1, FORMAT);
        var pipeline = rig.pipeline(PAINT).make();
        rig.pass(target, pass -> {
            prepare(pass, pipeline, RED);
            pass.drawIndirect(rig.buffer(BufferUsage.INDIRECT, 3, 1, 0, 5), 0);
        });
        assertThat(rig.read(target)).containsExactly(RED);
    }

    @Test
    void depthClipControl() {
        Rig rig = open(FeatureName.DEPTH_CLIP_CONTROL);
        var target = rig.target(1, FORMAT);
        rig.pass(target, pass -> {
            paint(pass, rig.pipeline(PAINT).atDepth(2).unclipped().make(), GREEN);
            paint(pass, rig.pipeline(PAINT).atDepth(2).make(), RED);
        });
        assertThat(rig.read(target)).containsExactly(GREEN);
    }

    @Test
    void depth32floatStencil8() {
        Rig rig = open(FeatureName.DEPTH32FLOAT_STENCIL8);
        var texture = rig.target(1, TextureFormat.DEPTH32FLOAT_STENCIL8);
        var attachment = new RenderPassDepthStencilAttachment(
                texture, 1f, LoadOp.CLEAR, StoreOp.STORE, false, 3, LoadOp.CLEAR, StoreOp.STORE, false);
        var pipeline = rig.pipeline(PAINT)
                .depthStencil(depthTest(TextureFormat.DEPTH32FLOAT_STENCIL8, true, CompareFunction.LESS))
                .make();
        rig.pass(
                new RenderPassDescriptor("", List.of(cleared(rig.target(1, FORMAT))), attachment),
                pass -> paint(pass, pipeline, RED));
        assertThat(rig.read(
                        new TexelCopyTextureInfo(texture, 0, Origin3D.ZERO, TextureAspect.DEPTH_ONLY), texture.size()))
                .containsExactly(HALF);
        assertThat(rig.read(
                        new TexelCopyTextureInfo(texture, 0, Origin3D.ZERO, TextureAspect.STENCIL_ONLY),
                        texture.size()))
                .containsExactly(3);
    }

    @Test
    void float32Filterable() {
        Rig rig = open(FeatureName.FLOAT32_FILTERABLE);
        var texture = rig.target(2, TextureFormat.R32FLOAT);
        rig.write(new TexelCopyTextureInfo(texture), texture.size(), 0, Float.floatToIntBits(1));
        var clamp = AddressMode.CLAMP_TO_EDGE;
        var linear = rig.device.createSampler(new SamplerDescriptor(
                "",
                clamp,
                clamp,
                clamp,
                FilterMode.LINEAR,
                FilterMode.LINEAR,
                MipmapFilterMode.NEAREST,
                0,
                32,
                null,
                1));
        String code = """
                @group(0) @binding(0) var texels: texture_2d<f32>;
                @group(0) @binding(1) var linear: sampler;
                @group(0) @binding(2) var<storage, read_write> result: f32;
                @compute @workgroup_size(1) fn main() { result = textureSampleLevel(texels, linear, vec2(0.5), 0).r; }
                """;
        assertThat(rig.compute(code, 1, texture, linear)).containsExactly(HALF);
    }

    @Test
    void rg11b10ufloatRenderable() {
        Rig rig = open(FeatureName.RG11B10UFLOAT_RENDERABLE);
        var target = rig.target(1, TextureFormat.RG11B10UFLOAT);
        var add = new BlendComponent(BlendOperation.ADD, BlendFactor.ONE, BlendFactor.ONE);
        var pipeline =
                rig.pipeline(PAINT).target(TextureFormat.RG11B10UFLOAT, add).make();
        rig.pass(target, pass -> {
            paint(pass, pipeline, RED);
            paint(pass, pipeline, RED);
        });
        // Red is 2: an exponent of 16 above six bits of mantissa.
        assertThat(rig.read(target)).containsExactly(16 << 6);
    }

    @Test
    void bgra8unormStorage() {
        Rig rig = open(FeatureName.BGRA8UNORM_STORAGE);
        var texture = rig.texture(
                new Extent3D(1, 1, 1),
                TextureFormat.BGRA8UNORM,
                TextureDimension.D2,
                1,
                1,
                TextureUsage.STORAGE_BINDING);
        var pipeline = rig.computePipeline("""
                @group(0) @binding(0) var texels: texture_storage_2d<bgra8unorm, write>;
                @compute @workgroup_size(1) fn main() { textureStore(texels, vec2(0), vec4f(1, 0, 0, 1)); }
                """);
        rig.dispatch(pipeline, rig.group(pipeline, 0, texture), pass -> pass.dispatchWorkgroups(1, 1, 1));
        assertThat(rig.read(texture)).containsExactly(0xFFFF0000);
    }

    @Test
    void textureCompressionBc() {
        Rig rig = open(FeatureName.TEXTURE_COMPRESSION_BC);
        var texture = rig.texture(
                new Extent3D(8, 4, 1),
                TextureFormat.BC1_RGBA_UNORM,
                TextureDimension.D2,
                1,
                1,
                TextureUsage.TEXTURE_BINDING);
        int[] allRed = {0xF800, 0};
        rig.device
                .queue()
                .writeTexture(
                        new TexelCopyTextureInfo(texture),
                        MemorySegment.ofArray(allRed),
                        new TexelCopyBufferLayout(0, null, null),
                        new Extent3D(4, 4, 1));
        String code = """
                @group(0) @binding(0) var texels: texture_2d<f32>;
                @group(0) @binding(1) var<storage, read_write> result: vec2u;
                @compute @workgroup_size(1) fn main() {
                  result = vec2(pack4x8unorm(textureLoad(texels, vec2(1), 0)), pack4x8unorm(textureLoad(texels, vec2(5, 1), 0)));
                }
                """;
        assertThat(rig.compute(code, 2, texture)).containsExactly(RED, 0xFF000000);
    }

    @Test
    void shaderF16() {
        Rig rig = open(FeatureName.SHADER_F16);
        String code = """
                enable f16;
                @group(0) @binding(0) var<uniform> pair: vec2h;
                @group(0) @binding(1) var<storage, read_write> result: vec2h;
                @compute @workgroup_size(1) fn main() { result = pair.yx * 2; }
                """;
        assertThat(rig.compute(code, 1, rig.buffer(BufferUsage.UNIFORM, 0x3C00_3800)))
                .containsExactly(0x3C00_4000);
    }
}
