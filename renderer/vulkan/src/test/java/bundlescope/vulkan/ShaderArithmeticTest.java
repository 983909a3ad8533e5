package bundlescope.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.resource.GpuTexture;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.FeatureName;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/// The results that WGSL defines and SPIR-V does not, computed by the driver.
///
/// Each line of a table is `expression => literal`. The functions `u`, `i`, `f` and `h` hide a number from constant
/// folding, ours and the driver's.
class ShaderArithmeticTest extends GpuTestBase {
    private static final String PRELUDE = """
            @group(0) @binding(0) var<storage> zero: u32;
            @group(0) @binding(1) var<storage, read_write> bits: array<vec2u>;
            fn u(x: u32) -> u32 { return x ^ zero; }
            fn i(x: i32) -> i32 { return x ^ i32(zero); }
            fn f(x: f32) -> f32 { return x + f32(zero); }
            """;

    @Test
    void divisionByZeroAndOverflow() {
        assertResults(open(), "", """
                u(7) / u(0) => 7u
                u(7) % u(0) => 0u
                i(-7) / i(0) => -7i
                i(-7) % i(0) => 0i
                i(-2147483648) / i(-1) => i32(-2147483648)
                i(-2147483648) % i(-1) => 0i
                i(-7) / i(2) => -3i
                i(-7) % i(2) => -1i
                i(7) % i(-2) => 1i
                (vec2(i(8), i(9)) / vec2(i(0), i(3))).y => 3i
                (i(8) / vec2(i(0), i(2))).x => 8i
                -i(-2147483648) => i32(-2147483648)
                abs(i(-2147483648)) => i32(-2147483648)
                i(2147483647) + i(1) => i32(-2147483648)
                f(-7.5) % f(2) => -1.5f
                """);
    }

    @Test
    void shiftsWrapTheirCount() {
        assertResults(open(), "", """
                u(1) << u(33) => 2u
                u(8) >> u(32) => 8u
                i(-8) >> u(34) => -2i
                u(0x80000000) >> u(31) => 1u
                (vec2(i(1)) << vec2(u(1), u(63))).y => i32(-2147483648)
                """);
    }

    @Test
    void floatsSaturateWhenTheyBecomeIntegers() {
        assertResults(open(), "", """
                u32(f(-1)) => 0u
                u32(f(1e20)) => 4294967040u
                i32(f(1e20)) => 2147483520i
                i32(f(-1e20)) => i32(-2147483648)
                i32(f(-3.9)) => -3i
                vec2u(vec2(f(3e9), f(1))).x => 3000000000u
                u32(i(-1)) => 0xffffffffu
                f32(bool(f(0.25))) => 1f
                """);
    }

    @Test
    void bitFieldsStopAtTheEndOfTheWord() {
        assertResults(open(), "", """
                extractBits(u(0xabcd1234), u(28), u(20)) => 0xau
                extractBits(u(0xabcd1234), u(0), u(32)) => 0xabcd1234u
                extractBits(u(0xabcd1234), u(40), u(4)) => 0u
                extractBits(u(0xabcd1234), u(4), u(0)) => 0u
                extractBits(i(-0x1000), u(8), u(0xffffffff)) => -0x10i
                extractBits(i(-1), u(32), u(1)) => 0i
                extractBits(i(-1), u(3), u(0)) => 0i
                extractBits(i(-5), u(0), u(32)) => -5i
                insertBits(u(0), u(0xff), u(28), u(8)) => 0xf0000000u
                insertBits(u(5), u(0xffffffff), u(0), u(32)) => 0xffffffffu
                insertBits(u(5), u(0xff), u(32), u(8)) => 5u
                insertBits(u(5), u(0xff), u(1), u(0)) => 5u
                countLeadingZeros(u(0)) => 32u
                countLeadingZeros(i(-1)) => 0i
                countTrailingZeros(i(0)) => 32i
                firstLeadingBit(u(0)) => 0xffffffffu
                firstLeadingBit(i(-1)) => -1i
                firstLeadingBit(i(-5)) => 2i
                firstTrailingBit(u(0)) => 0xffffffffu
                """);
    }

    @Test
    void builtinsWhereSpirvDiffers() {
        assertResults(open(), "", """
                clamp(i(5), i(9), i(1)) => 1i
                clamp(u(0xffffffff), u(1), u(7)) => 7u
                smoothstep(f(4), f(0), f(1)) => 0.84375f
                round(f(2.5)) => 2f
                dot(vec2(i(2), i(-3)), vec2(i(4), i(5))) => -7i
                dot4I8Packed(u(0xff020304), u(0x05010101)) => 4i
                dot4U8Packed(u(0xff020304), u(0x05010101)) => 1284u
                pack4xI8(vec4(i(-1), 0x101, 2, 3)) => 0x030201ffu
                pack4xI8Clamp(vec4(i(-500), 500, 2, 3)) => 0x03027f80u
                pack4xU8Clamp(vec4(u(500), 1, 2, 3)) => 0x030201ffu
                unpack4xI8(u(0x80000000)).w => -128i
                frexp(f(12)).exp => 4i
                modf(f(-1.25)).fract => -0.25f
                quantizeToF16(vec2(f(1.0001))).y => 1f
                """);
    }

    @Test
    void halfFloats() {
        assertResults(open(FeatureName.SHADER_F16), "enable f16; fn h(x: f32) -> f16 { return f16(f(x)); }", """
                f32(h(1.5) * h(3) - 0.25h) => 4.25f
                f32(h(7) % h(2)) => 1f
                u32(h(-3)) => 0u
                i32(h(65504)) => 65504i
                bitcast<u32>(vec2(h(1), h(-2))) => 0xc0003c00u
                f32(bitcast<vec2h>(u(0xc0003c00)).y) => -2f
                f32((mat2x2(h(1), 2, 3, 4) * vec2(h(1))).y) => 6f
                f32(clamp(h(3), 0, 2) + dot(vec2(h(2)), vec2(h(3)))) => 14f
                frexp(h(12)).exp => 4i
                f32(ldexp(h(3), i(2)) + modf(h(1.25)).fract) => 12.25f
                """);
    }

    @Test
    void halfFloatsCrossStages() {
        Rig rig = open(FeatureName.SHADER_F16);
        GpuRenderPipeline pipeline = rig.pipeline("""
                enable f16;
                struct Out { @builtin(position) at: vec4f, @location(0) color: vec4h }
                @vertex fn vs(@builtin(vertex_index) v: u32) -> Out {
                  return Out(vec4(f32(v & 1) * 4 - 1, f32(v & 2) * 2 - 1, 0, 1), vec4(1, 0, 0, 1));
                }
                @fragment fn fs(in: Out) -> @location(0) vec4h { return in.color.grba; }
                """).make();
        GpuTexture target = rig.target(1, Rig.FORMAT);
        rig.pass(target, pass -> {
            pass.setPipeline(pipeline);
            pass.draw(3, 1, 0, 0);
        });
        assertThat(rig.read(target)).containsExactly(Rig.GREEN);
    }

    private static void assertResults(Rig rig, String declarations, String table) {
        List<String> rows = table.lines().toList();
        String statements = IntStream.range(0, rows.size())
                .mapToObj(n -> "bits[%d] = bitcast<vec2u>(vec2(%s));\n"
                        .formatted(n, rows.get(n).replace("=>", ",")))
                .collect(Collectors.joining());
        String code = declarations + PRELUDE + "@compute @workgroup_size(1) fn main() {\n" + statements + "}";
        int[] bits = rig.compute(code, 2 * rows.size(), rig.buffer(BufferUsage.STORAGE, 0));
        for (int n = 0; n < rows.size(); n++) {
            assertThat(bits[2 * n]).as(rows.get(n)).isEqualTo(bits[2 * n + 1]);
        }
    }
}
