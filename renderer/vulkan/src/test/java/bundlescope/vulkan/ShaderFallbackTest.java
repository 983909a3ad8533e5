package bundlescope.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.webgpu.descriptor.BufferBinding;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.Origin3D;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.Mode;
import bundlescope.webgpu.type.TextureAspect;
import bundlescope.webgpu.type.TextureDimension;
import bundlescope.webgpu.type.TextureFormat;
import bundlescope.webgpu.type.TextureUsage;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/// Bounds and `discard`, which a shader leaves to a device that can see to them and otherwise sees to itself.
/// Each test runs both ways; where the results differ, WGSL allows either.
@ParameterizedClass(name = "portable shaders: {0}")
@ValueSource(booleans = {false, true})
class ShaderFallbackTest extends GpuTestBase {
    private static final VulkanAdapter PORTABLE = adapter(VALIDATED.withPortableShaders());

    private final boolean portable;
    private Rig rig;

    ShaderFallbackTest(boolean portable) {
        this.portable = portable;
    }

    @BeforeEach
    void openRig() {
        rig = open(portable ? PORTABLE : ADAPTER, Mode.NATIVE);
    }

    @Test
    void aRuntimeSizedArrayEndsWithItsBinding() {
        GpuBuffer buffer = rig.buffer(BufferUsage.STORAGE, 1, 2, 3, 4, 5, 6);
        String code = """
                @group(0) @binding(1) var<storage, read_write> out: array<u32>;
                struct List { first: u32, rest: array<u32> }
                @group(0) @binding(0) var<storage, read_write> list: List;
                @compute @workgroup_size(1) fn main() {
                  out[0] = arrayLength(&list.rest);
                  out[1] = list.rest[3];
                  list.rest[4] = 9;
                }""";
        int[] out = rig.compute(code, 2, new BufferBinding(buffer, 0, 12L));
        assertClampedOrRobust(out, new int[] {2, 3}, new int[] {2, 0});
        assertClampedOrRobust(rig.read(buffer), new int[] {1, 2, 9, 4, 5, 6}, new int[] {1, 2, 3, 4, 5, 6});
    }

    @Test
    void aViewOutsideItsBufferStaysInside() {
        String code = """
                @group(0) @binding(0) var<storage> bytes: buffer;
                @group(0) @binding(1) var<storage, read_write> out: u32;
                @compute @workgroup_size(1) fn main() { out = *bufferView<u32>(&bytes, bufferLength(&bytes)); }
                """;
        BufferBinding firstTwo = new BufferBinding(rig.buffer(BufferUsage.STORAGE, 1, 2, 3), 0, 8L);
        assertClampedOrRobust(rig.compute(code, 1, firstTwo), new int[] {2}, new int[] {0});
    }

    @Test
    void loadsStayInsideTheTexture() {
        Extent3D size = new Extent3D(2, 1, 2);
        GpuTexture texture =
                rig.texture(size, TextureFormat.R32UINT, TextureDimension.D2, 2, 1, TextureUsage.TEXTURE_BINDING);
        rig.write(new TexelCopyTextureInfo(texture), size, 1, 2, 3, 4);
        rig.write(new TexelCopyTextureInfo(texture, 1, Origin3D.ZERO, TextureAspect.ALL), new Extent3D(1, 1, 2), 5, 6);
        String code = """
                @group(0) @binding(0) var t: texture_2d_array<u32>;
                @group(0) @binding(1) var<storage, read_write> out: array<u32>;
                fn at(image: texture_2d_array<u32>, x: i32, layer: i32, level: i32) -> u32 {
                  let same = image;
                  return textureLoad(same, vec2(x), layer, level).x;
                }
                @compute @workgroup_size(1) fn main() {
                  out[0] = at(t, 9, 0, 0);
                  out[1] = at(t, 0, 9, 0);
                  out[2] = at(t, 1, 0, 9);
                  out[3] = at(t, -1, -1, -1);
                  out[4] = textureDimensions(t, arrayLength(&out)).x;
                }""";
        assertClampedOrRobust(rig.compute(code, 5, texture), new int[] {2, 3, 5, 6, 1}, new int[] {0, 0, 0, 0, 1});
    }

    @Test
    void loadsStayInsideTheSamples() {
        long usage = TextureUsage.RENDER_ATTACHMENT | TextureUsage.TEXTURE_BINDING;
        GpuTexture samples = rig.texture(new Extent3D(1, 1, 1), Rig.FORMAT, TextureDimension.D2, 1, 4, usage);
        GpuRenderPipeline numbering =
                rig.pipeline(Rig.COVER + """
                @fragment fn fs(@builtin(sample_index) i: u32) -> @location(0) vec4f { return unpack4x8unorm(i + 1); }
                """).multisampled().make();
        rig.pass(samples, pass -> {
            pass.setPipeline(numbering);
            pass.draw(3, 1, 0, 0);
        });
        String code = """
                @group(0) @binding(0) var t: texture_multisampled_2d<f32>;
                @group(0) @binding(1) var<storage, read_write> out: array<u32>;
                @compute @workgroup_size(6) fn main(@builtin(local_invocation_index) i: u32) {
                  out[i] = pack4x8unorm(textureLoad(t, vec2(0), i));
                }""";
        assertClampedOrRobust(
                rig.compute(code, 6, samples), new int[] {1, 2, 3, 4, 4, 4}, new int[] {1, 2, 3, 4, 0, 0});
    }

    @Test
    void aStoreOutsideTheTextureDoesNothing() {
        GpuTexture texture = rig.texture(
                new Extent3D(2, 2, 1), TextureFormat.R32UINT, TextureDimension.D2, 1, 1, TextureUsage.STORAGE_BINDING);
        String code = """
                @group(0) @binding(0) var t: texture_storage_2d<r32uint, read_write>;
                @group(0) @binding(1) var<storage, read_write> out: u32;
                @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {
                  textureStore(t, vec2(i32(i) - 1, 0), vec4(i));
                  textureBarrier();
                  if i == 0 { out = textureLoad(t, vec2(1, 0)).x; }
                }""";
        assertThat(rig.compute(code, 1, texture)).containsExactly(2);
        assertThat(rig.read(texture)).containsExactly(1, 2, 0, 0);
    }

    @Test
    void aDiscardedFragmentWritesNothingButServesDerivatives() {
        GpuRenderPipeline pipeline = rig.pipeline(Rig.COVER + """
                struct Log { count: atomic<u32>, marks: array<u32, 2> }
                @group(0) @binding(0) var<storage, read_write> log: Log;
                fn dropLeft(x: f32) { if x < 1 { discard; } }
                @fragment fn fs(@builtin(position) at: vec4f) -> @location(0) vec4f {
                  dropLeft(at.x);
                  atomicAdd(&log.count, 1);
                  log.marks[u32(at.x)] = 7;
                  return vec4(dpdx(at.x * at.x) / 2, 0, 0, 1);
                }""").make();
        GpuBuffer log = rig.buffer(BufferUsage.STORAGE, 0, 0, 0);
        GpuTexture target = rig.target(2, Rig.FORMAT);
        rig.pass(target, pass -> {
            pass.setPipeline(pipeline);
            pass.setBindGroup(0, rig.group(pipeline, 0, log));
            pass.draw(3, 1, 0, 0);
        });
        assertThat(rig.read(target)).containsExactly(0, Rig.RED);
        assertThat(rig.read(log)).containsExactly(1, 0, 7);
    }

    private void assertClampedOrRobust(int[] actual, int[] clamped, int[] robust) {
        assertThat(actual).isIn(portable ? List.of(clamped) : List.of(clamped, robust));
    }
}
