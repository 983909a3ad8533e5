package bundlescope.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.webgpu.descriptor.BufferBinding;
import bundlescope.webgpu.pipeline.GpuComputePipeline;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.FeatureName;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/// Shaders stay inside their variables, start from zeros, and lay out memory as WGSL says.
class ShaderMemoryTest extends GpuTestBase {
    private static final String MAIN = "@compute @workgroup_size(1) fn main() ";
    private static final String OUT = "@group(0) @binding(1) var<storage, read_write> out: array<u32>;";

    @Test
    void anIndexOutOfRangeMeansTheLastElement() {
        Rig rig = open();
        String code = OUT + """
                @group(0) @binding(0) var<uniform> far: i32;
                const table = array(1u, 2, 3);
                var<private> kept = array(4u, 5);
                var<workgroup> pooled: array<u32, 2>;
                fn made() -> array<u32, 2> { return array(6u, 7); }
                """ + MAIN + """
                {
                  var local = vec3(8u, 9, 10);
                  let value = local;
                  pooled[far] = 11;
                  out[0] = table[far];
                  out[1] = kept[-far];
                  out[2] = made()[far];
                  out[3] = local[far] + value[-far];
                  out[4] = pooled[1];
                  out[5] = u32(mat2x2(1.0, 2, 3, 4)[far][far]);
                }""";
        assertThat(rig.compute(code, 6, rig.buffer(BufferUsage.UNIFORM, 1000))).containsExactly(3, 5, 7, 20, 11, 4);
    }

    @Test
    void variablesStartAsZerosEachTime() {
        Rig rig = open();
        GpuComputePipeline pipeline = rig.computePipeline("""
                struct Pool { count: atomic<u32>, cells: array<array<u32, 50>, 30> }
                var<workgroup> pool: Pool;
                var<private> own: array<u32, 200>;
                @group(0) @binding(0) var<storage, read_write> seen: array<atomic<u32>, 2>;
                @compute @workgroup_size(7) fn main(@builtin(local_invocation_index) me: u32) {
                  var found = atomicLoad(&pool.count);
                  for (var i = me; i < 1500; i += 7) {
                    found |= pool.cells[i / 50][i % 50];
                    pool.cells[i / 50][i % 50] = 1;
                  }
                  for (var i = 0u; i < 3; i++) {
                    var fresh: array<u32, 100>;
                    found |= fresh[me] | own[me + i];
                    fresh[me] = 2;
                    own[me + i] = 4;
                  }
                  workgroupBarrier();
                  atomicAdd(&pool.count, 8);
                  atomicOr(&seen[0], found);
                  atomicAdd(&seen[1], 1);
                }""");
        GpuBuffer seen = rig.buffer(BufferUsage.STORAGE, 0, 0);
        rig.dispatch(pipeline, rig.group(pipeline, 0, seen), pass -> pass.dispatchWorkgroups(20, 1, 1));
        assertThat(rig.read(seen)).containsExactly(0, 140);
    }

    @Test
    void paddingIsNeverWritten() {
        Rig rig = open();
        int stride = 16;
        int count = 20;
        GpuBuffer target = rig.buffer(
                BufferUsage.STORAGE,
                IntStream.range(0, stride * count).map(_ -> -1).toArray());
        int[] source = IntStream.range(0, stride * count)
                .map(i -> Float.floatToIntBits(i))
                .toArray();
        GpuComputePipeline pipeline =
                rig.computePipeline("""
                struct Item { a: u32, b: vec3u, m: mat2x3f }
                @group(0) @binding(0) var<uniform> source: array<Item, 20>;
                @group(0) @binding(1) var<storage, read_write> copy: array<Item, 20>;
                fn all() -> array<Item, 20> { return source; }
                """ + MAIN + "{ copy = source; copy = all(); copy[3] = source[3]; }");
        rig.dispatch(
                pipeline,
                rig.group(pipeline, 0, rig.buffer(BufferUsage.UNIFORM, source), target),
                pass -> pass.dispatchWorkgroups(1, 1, 1));
        String layout = "a...bbb.mmm.mmm.";
        assertThat(rig.read(target))
                .containsExactly(IntStream.range(0, source.length)
                        .map(i -> layout.charAt(i % stride) == '.' ? -1 : source[i])
                        .toArray());
    }

    @Test
    void uniformsHaveTheStandardLayout() {
        Rig rig = open(FeatureName.SHADER_F16);
        String code = "enable f16;" + OUT + """
                struct Tight { m: mat2x2f, list: array<u32, 2>, h: mat2x2h }
                @group(0) @binding(0) var<uniform> tight: Tight;
                """ + MAIN + """
                {
                  let all = tight;
                  out[0] = bitcast<u32>(all.m[1].x);
                  out[1] = tight.list[tight.list[0]];
                  out[2] = bitcast<u32>(all.h[1]);
                }""";
        int three = Float.floatToIntBits(3);
        GpuBuffer tight = rig.buffer(BufferUsage.UNIFORM, 0, 0, three, 0, 1, 77, 0, 0x3c004000);
        assertThat(rig.compute(code, 3, tight)).containsExactly(three, 77, 0x3c004000);
    }

    @Test
    void pointersKeepTheIndexThatTheyWereMadeWith() {
        Rig rig = open();
        String code = OUT + """
                @group(0) @binding(0) var<storage> one: u32;
                struct Pair { a: array<u32, 2>, b: array<u32, 2> }
                fn add(p: ptr<function, u32>, n: u32) { *p += n; }
                fn both(p: ptr<function, array<u32, 2>>) { add(&p[0], 1); add(&p[one], 2); }
                fn put(p: ptr<storage, u32, read_write>, n: u32) { *p = n; }
                """ + MAIN + """
                {
                  var pairs: array<Pair, 2>;
                  var i = one;
                  let p = &pairs[i].b;
                  let before = pairs;
                  i = 0;
                  both(p);
                  both(&pairs[i].a);
                  both(p);
                  put(&out[0], pairs[1].b[1]);
                  put(&out[1], pairs[0].a[0]);
                  put(&out[2], pairs[0].b[1] + before[1].b[one] + 9);
                }""";
        assertThat(rig.compute(code, 3, rig.buffer(BufferUsage.STORAGE, 1))).containsExactly(4, 1, 9);
    }

    @Test
    void assignmentsReadAndWriteInOrder() {
        Rig rig = open();
        String code = """
                @group(0) @binding(0) var<storage, read_write> out: array<vec4u, 2>;
                var<private> v = vec4(1u, 2, 3, 4);
                fn change() -> vec2u { v.y = 20; v.x = 50; return vec2(10, 100); }
                """ + MAIN + """
                {
                  v.zx += change();
                  out[0] = v;
                  out[1].wy = v.xy;
                }""";
        assertThat(rig.compute(code, 8)).containsExactly(101, 20, 13, 4, 0, 20, 0, 101);
    }

    @Test
    void bufferViewsReinterpretBytes() {
        Rig rig = open(FeatureName.SHADER_F16);
        GpuBuffer bytes = rig.buffer(BufferUsage.STORAGE, 6, 11, 12, 13, 14, 0x3c004000, 99);
        String code = "enable f16;" + OUT + """
                @group(0) @binding(0) var<storage, read_write> bytes: buffer;
                var<workgroup> scratch: buffer<64>;
                fn length(p: ptr<workgroup, buffer>) -> u32 { return bufferLength(p); }
                fn shorter(p: ptr<workgroup, buffer<16>>) -> u32 { return length(p); }
                """ + MAIN + """
                {
                  let six = *bufferView<u32>(&bytes, 0);
                  let items = bufferArrayView<array<u32>>(&bytes, six, six + 7);
                  out[0] = bufferLength(&bytes);
                  out[1] = arrayLength(items);
                  out[2] = items[0];
                  out[3] = items[six];
                  out[4] = shorter(&scratch) + bufferView<vec2u>(&scratch, 8).y;
                  *bufferView<f16>(&bytes, 22) += *bufferView<f16>(&bytes, 20);
                }""";
        assertThat(rig.compute(code, 5, new BufferBinding(bytes, 0, 24L))).containsExactly(24, 3, 11, 13, 16);
        assertThat(rig.read(bytes)).containsExactly(6, 11, 12, 13, 14, 0x42004000, 99);
    }

    @Test
    void linearIndicesCountAlongXFirst() {
        Rig rig = open();
        GpuComputePipeline pipeline = rig.computePipeline("""
                @group(0) @binding(0) var<storage, read_write> groups: array<u32>;
                @compute @workgroup_size(2, 1, 2)
                fn main(@builtin(global_invocation_index) i: u32, @builtin(workgroup_index) group: u32) {
                  groups[i] = group;
                }""");
        GpuBuffer groups = rig.emptyBuffer(64, BufferUsage.STORAGE);
        rig.dispatch(pipeline, rig.group(pipeline, 0, groups), pass -> pass.dispatchWorkgroups(2, 2, 1));
        assertThat(rig.read(groups)).containsExactly(0, 0, 1, 1, 2, 2, 3, 3, 0, 0, 1, 1, 2, 2, 3, 3);
    }
}
