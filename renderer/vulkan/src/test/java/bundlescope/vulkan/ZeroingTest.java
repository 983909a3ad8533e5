package bundlescope.vulkan;

import static bundlescope.vulkan.Rig.*;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.webgpu.descriptor.*;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/// Nothing that the scene did not write can be read.
class ZeroingTest extends GpuTestBase {
    private static final Color WHITE = new Color(1, 1, 1, 1);
    private static final Extent3D TEXEL = new Extent3D(1, 1, 1);

    private final Rig rig = open();

    /// Fresh memory is often zero by itself, so this leaves ones where the next resources will lie.
    @BeforeEach
    void soilMemory() {
        int[] ones = new int[1 << 16];
        Arrays.fill(ones, -1);
        GpuBuffer buffer = rig.buffer(0, ones);
        rig.device.backend().waitIdle();
        buffer.destroy();
    }

    @Test
    void aBufferIsZeroAroundItsWrites() {
        var written = rig.emptyBuffer(20, 0);
        var copiedTo = rig.emptyBuffer(16, 0);
        rig.write(written, 4, 1);
        rig.write(written, 12, 2);
        rig.submit(encoder -> encoder.copyBufferToBuffer(written, 4, copiedTo, 8, 4));
        assertThat(rig.read(written)).containsExactly(0, 1, 0, 2, 0);
        assertThat(rig.read(copiedTo)).containsExactly(0, 0, 1, 0);
    }

    @Test
    void aShaderReadsZeros() {
        String code = """
                @group(0) @binding(0) var<storage> words: array<u32, 4>;
                @group(0) @binding(1) var texels: texture_2d<f32>;
                @group(0) @binding(2) var<storage, read_write> result: array<u32, 3>;
                @compute @workgroup_size(1) fn main() {
                  result[0] = words[3] + 1;
                  result[1] = pack4x8unorm(textureLoad(texels, vec2(1, 0), 0)) + 1;
                }
                """;
        assertThat(rig.compute(code, 3, rig.emptyBuffer(16, BufferUsage.STORAGE), rig.target(2, FORMAT)))
                .containsExactly(1, 1, 0);
    }

    @Test
    void aPassWithManyResourcesReadsZerosToo() {
        var target = rig.target(1, FORMAT);
        var pipeline = rig.pipeline(COVER + """
                        @group(0) @binding(0) var<uniform> color: u32;
                        @fragment fn fs() -> @location(0) vec4f { return unpack4x8unorm(color ^ 0xff); }
                        """).make();
        List<GpuBuffer> buffers = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            buffers.add(rig.emptyBuffer(4, BufferUsage.UNIFORM));
        }
        for (int expected : new int[] {0xff, GREEN | 0xff}) {
            rig.pass(
                    target,
                    pass -> buffers.forEach(buffer -> {
                        pass.setPipeline(pipeline);
                        pass.setBindGroup(0, rig.group(pipeline, 0, buffer));
                        pass.draw(3, 1, 0, 0);
                    }));
            rig.write(buffers.getLast(), 0, GREEN);
            assertThat(rig.read(target)).containsExactly(expected);
        }
    }

    @Test
    void aWriteLeavesTheOtherTexelsLayersAndLevelsZero() {
        var texture = rig.texture(new Extent3D(2, 1, 3), FORMAT, TextureDimension.D2, 2, 1, 0);
        rig.write(new TexelCopyTextureInfo(texture, 0, new Origin3D(1, 0, 1), TextureAspect.ALL), TEXEL, RED);
        assertThat(rig.read(texture)).containsExactly(0, 0, 0, RED, 0, 0);
        assertThat(rig.read(
                        new TexelCopyTextureInfo(texture, 1, Origin3D.ZERO, TextureAspect.ALL), new Extent3D(1, 1, 3)))
                .containsOnly(0);
    }

    @Test
    void anAttachmentLoadsZerosAtFirstAndAfterADiscard() {
        var target = rig.target(1, FORMAT);
        run(target, null, LoadOp.LOAD, StoreOp.STORE);
        assertThat(rig.read(target)).containsExactly(0);
        run(target, null, LoadOp.CLEAR, StoreOp.STORE);
        assertThat(rig.read(target)).containsExactly(-1);
        run(target, null, LoadOp.LOAD, StoreOp.DISCARD);
        assertThat(rig.read(target)).containsExactly(0);
    }

    @Test
    void slicesOfAVolumeAreStoredAndDiscardedOneByOne() {
        var volume =
                rig.texture(new Extent3D(1, 1, 3), FORMAT, TextureDimension.D3, 1, 1, TextureUsage.RENDER_ATTACHMENT);
        run(volume, 0L, LoadOp.CLEAR, StoreOp.STORE);
        run(volume, 2L, LoadOp.CLEAR, StoreOp.STORE);
        assertThat(rig.read(volume)).containsExactly(-1, 0, -1);
        run(volume, 0L, LoadOp.LOAD, StoreOp.DISCARD);
        assertThat(rig.read(volume)).containsExactly(0, 0, -1);
    }

    @Test
    void discardingDepthKeepsStencil() {
        var texture = rig.target(4, TextureFormat.DEPTH24PLUS_STENCIL8);
        var attachment = new RenderPassDepthStencilAttachment(
                texture, 1f, LoadOp.CLEAR, StoreOp.DISCARD, false, 7, LoadOp.CLEAR, StoreOp.STORE, false);
        rig.pass(new RenderPassDescriptor("", List.of(), attachment), _ -> {});
        assertThat(rig.read(
                        new TexelCopyTextureInfo(texture, 0, Origin3D.ZERO, TextureAspect.DEPTH_ONLY), texture.size()))
                .containsOnly(0);
        assertThat(rig.read(
                        new TexelCopyTextureInfo(texture, 0, Origin3D.ZERO, TextureAspect.STENCIL_ONLY),
                        texture.size()))
                .startsWith(0x07070707);
    }

    private void run(GpuTexture target, Long slice, LoadOp load, StoreOp store) {
        rig.pass(
                new RenderPassDescriptor(
                        "", List.of(new RenderPassColorAttachment(target, slice, null, WHITE, load, store)), null),
                _ -> {});
    }
}
