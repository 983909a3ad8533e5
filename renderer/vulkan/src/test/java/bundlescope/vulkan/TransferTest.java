package bundlescope.vulkan;

import static bundlescope.vulkan.Rig.*;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.descriptor.*;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.*;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TransferTest extends GpuTestBase {
    static Stream<TextureFormat> colorFormats() {
        return Stream.of(TextureFormat.values())
                .filter(TextureFormat::isColor)
                .filter(format ->
                        format.requiredFeature() == null || ADAPTER.features().contains(format.requiredFeature()));
    }

    @ParameterizedTest
    @MethodSource("colorFormats")
    void texelsSurviveEveryKindOfCopy(TextureFormat format) {
        Rig rig = format.requiredFeature() == null ? open() : open(format.requiredFeature());
        var size = new Extent3D(2L * format.blockWidth(), 2L * format.blockHeight(), 2);
        var textures = Stream.generate(
                        () -> rig.texture(size, format, TextureDimension.D2, 1, 1, TextureUsage.TEXTURE_BINDING))
                .limit(3)
                .map(TexelCopyTextureInfo::new)
                .toList();
        var between = new TexelCopyBufferInfo(256, 256L, 3L, rig.emptyBuffer(2048, 0));
        byte[] bytes = new byte[8 * format.blockBytes()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (i % 59 + 1);
        }
        rig.device
                .queue()
                .writeTexture(
                        textures.get(0),
                        MemorySegment.ofArray(bytes),
                        new TexelCopyBufferLayout(0, 2L * format.blockBytes(), 2L),
                        size);
        rig.submit(encoder -> {
            encoder.copyTextureToBuffer(textures.get(0), between, size);
            encoder.copyBufferToTexture(between, textures.get(1), size);
            encoder.copyTextureToTexture(textures.get(1), textures.get(2), size);
        });
        byte[] read = new byte[bytes.length];
        rig.device.backend().readTexture(textures.get(2), size, MemorySegment.ofArray(read));
        assertThat(read).isEqualTo(bytes);
    }

    @Test
    void compressedBlocksAreCopiedOverTheEdgeOfALevel() {
        Rig rig = open(FeatureName.TEXTURE_COMPRESSION_BC);
        var block = new Extent3D(4, 4, 1);
        var small = new TexelCopyTextureInfo(
                rig.texture(block, TextureFormat.BC1_RGBA_UNORM, TextureDimension.D2, 2, 1, 0),
                1,
                Origin3D.ZERO,
                TextureAspect.ALL);
        var wide = rig.texture(new Extent3D(8, 4, 1), TextureFormat.BC1_RGBA_UNORM, TextureDimension.D2, 1, 1, 0);
        rig.device
                .queue()
                .writeTexture(
                        small,
                        MemorySegment.ofArray(new int[] {1, 2}),
                        new TexelCopyBufferLayout(0, null, null),
                        block);
        rig.submit(encoder -> encoder.copyTextureToTexture(small, new TexelCopyTextureInfo(wide), block));
        assertThat(rig.read(wide)).startsWith(1, 2, 0, 0);
    }

    @Test
    void layersAndSlicesAreCopiedIntoEachOther() {
        Rig rig = open();
        var size = new Extent3D(1, 1, 3);
        var layers = rig.texture(size, FORMAT, TextureDimension.D2, 1, 1, 0);
        var volume = rig.texture(size, FORMAT, TextureDimension.D3, 1, 1, 0);
        var back = rig.texture(size, FORMAT, TextureDimension.D2, 1, 1, 0);
        rig.write(new TexelCopyTextureInfo(layers), size, RED, GREEN, BLUE);
        rig.submit(encoder -> {
            encoder.copyTextureToTexture(
                    new TexelCopyTextureInfo(layers),
                    new TexelCopyTextureInfo(volume, 0, new Origin3D(0, 0, 1), TextureAspect.ALL),
                    new Extent3D(1, 1, 2));
            encoder.copyTextureToTexture(new TexelCopyTextureInfo(volume), new TexelCopyTextureInfo(back), size);
        });
        assertThat(rig.read(back)).containsExactly(0, RED, GREEN);
    }

    @Test
    void writesOfAnySizeAndOrderActInTheOrderOfTheCalls() {
        Rig rig = open();
        Random random = new Random(1);
        int[] expected = new int[400_000];
        var buffer = rig.emptyBuffer(4L * expected.length, 0);
        for (int write = 0; write < 5000; write++) {
            int[] words = random.ints(write % 1000 == 500 ? 300_000 : 1 + random.nextInt(200))
                    .toArray();
            int at = random.nextInt(expected.length - words.length);
            System.arraycopy(words, 0, expected, at, words.length);
            rig.write(buffer, 4L * at, words);
        }
        assertThat(rig.read(buffer)).isEqualTo(expected);
    }

    @Test
    void writesKeepTheirOrderWhetherTheGpuIsIdleOrBusy() {
        Rig rig = open();
        var source = rig.emptyBuffer(16, 0);
        var before = rig.emptyBuffer(16, 0);
        rig.write(source, 4, 1);
        assertThat(rig.read(source)).containsExactly(0, 1, 0, 0);
        rig.write(source, 8, 2);
        rig.submit(encoder -> encoder.copyBufferToBuffer(source, 0, before, 0, 16));
        rig.write(source, 4, 3, 4);
        rig.device.queue().onSubmittedWorkDone();
        rig.write(source, 8, 5, 6);
        assertThat(rig.read(before)).containsExactly(0, 1, 2, 0);
        assertThat(rig.read(source)).containsExactly(0, 3, 5, 6);
    }

    @Test
    void aWriteWaitsForTheSubmitBeforeIt() {
        Rig rig = open();
        var source = rig.emptyBuffer(4, 0);
        var history = rig.emptyBuffer(400, 0);
        for (int i = 0; i < 100; i++) {
            long offset = 4L * i;
            rig.write(source, 0, i);
            rig.submit(encoder -> encoder.copyBufferToBuffer(source, 0, history, offset, 4));
        }
        assertThat(rig.read(history)).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void multisampledDepthWithNoCopyUsageCanBeSaved() {
        Rig rig = open();
        var descriptor = new TextureDescriptor(
                "",
                new Extent3D(1, 1, 1),
                1,
                4,
                TextureDimension.D2,
                TextureFormat.DEPTH24PLUS,
                TextureUsage.RENDER_ATTACHMENT | TextureUsage.TEXTURE_BINDING,
                List.of(),
                null);
        GpuTexture depth = rig.device.createTexture(descriptor);
        GpuTexture saved = rig.device.createTexture(descriptor);
        rig.pass(new RenderPassDescriptor("", List.of(), clearedDepth(depth, 0.25f)), _ -> {});
        rig.device
                .backend()
                .submit(List.of(new Command.CopyTextureToTexture(
                        0, new TexelCopyTextureInfo(depth), new TexelCopyTextureInfo(saved), depth.size())));
        String code = """
                @group(0) @binding(0) var depth: texture_depth_multisampled_2d;
                @group(0) @binding(1) var<storage, read_write> result: f32;
                @compute @workgroup_size(1) fn main() { result = textureLoad(depth, vec2(0), 3); }
                """;
        assertThat(rig.compute(code, 1, saved)).containsExactly(Float.floatToIntBits(0.25f));
    }
}
