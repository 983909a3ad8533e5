package bundlescope.wgsl.spirv;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.wgsl.tree.Builtin;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// Holds each operator and each builtin on values against `spirv-val`, with every scalar type that it takes.
class ExpressionsTest {
    /// In `expressions`, `s` is a scalar of the type, `v` a vector of three, and `x` either.
    record Family(String scalars, String expressions) {}

    private static final List<Family> FAMILIES = List.of(
            new Family("f32 f16 i32 u32", """
                    x + x; x - s; s * x; x / s; s % x; x == x; x != x; x < x; x <= x; x > x; x >= x;
                    abs(x); min(x, x); max(x, x); clamp(x, x, x); dot(v, v)
                    """),
            new Family("f32 f16 i32 u32 bool", """
                    f32(s); f16(s); i32(s); u32(s); bool(s); vec3f(v); vec3h(v); vec3i(v); vec3u(v); vec3<bool>(v);
                    vec3(s); vec4(v, s); vec4(s, v.zx, s); v[n]; v.zzxy; array(x, x)[n]; select(x, x, b);
                    select(v, v, vec3(b))
                    """),
            new Family("f32 f16 i32", "-x; sign(x)"),
            new Family("bool", "!x; x & x; x | x; x == x; x != x; s && s; s || s; all(x); any(x)"),
            new Family("i32 u32", """
                    ~x; x & x; x | x; x ^ x; s << n; s >> n; v << vec3(n); v >> vec3(n); countLeadingZeros(x);
                    countOneBits(x); countTrailingZeros(x); extractBits(x, n, n); firstLeadingBit(x);
                    firstTrailingBit(x); insertBits(x, x, n, n); reverseBits(x)
                    """),
            new Family("f32 i32 u32", """
                    bitcast<f32>(s); bitcast<i32>(s); bitcast<vec3u>(v); bitcast<vec2h>(s); bitcast<vec4h>(v.xy)
                    """),
            new Family("f16", "bitcast<u32>(v.xy); bitcast<vec2f>(v.xyzx)"),
            new Family("f32 f16", """
                    acos(x); acosh(x); asin(x); asinh(x); atan(x); atanh(x); atan2(x, x); ceil(x); cos(x); cosh(x);
                    cross(v, v); degrees(x); distance(x, x); exp(x); exp2(x); faceForward(v, v, v); floor(x);
                    fma(x, x, x); fract(x); frexp(x).exp; frexp(x).fract; inverseSqrt(x); ldexp(s, i32(n));
                    ldexp(v, vec3(2)); length(x); log(x); log2(x); mix(x, x, x); mix(v, v, s); modf(x).whole;
                    normalize(v); pow(x, x); radians(x); reflect(v, v); refract(v, v, s); round(x); saturate(x); sin(x);
                    sinh(x); smoothstep(x, x, x); sqrt(x); step(x, x); tan(x); tanh(x); trunc(x);
                    determinant(mat2x2(s, s, s, s)); transpose(m); m + m; m - m; m * s; s * m; m * v.xy; v * m;
                    m * transpose(m); m[n][n]; mat2x3f(m); mat2x3h(m)
                    """),
            new Family("f32", """
                    dpdx(x); dpdxCoarse(x); dpdxFine(x); dpdy(x); dpdyCoarse(x); dpdyFine(x); fwidth(x);
                    fwidthCoarse(x); fwidthFine(x); quantizeToF16(x); pack4x8snorm(v.xyzx); pack4x8unorm(v.xyzx);
                    pack2x16snorm(v.xy); pack2x16unorm(v.xy); pack2x16float(v.xy)
                    """),
            new Family("i32", "pack4xI8(v.xyzx); pack4xI8Clamp(v.xyzx)"),
            new Family("u32", """
                    pack4xU8(v.xyzx); pack4xU8Clamp(v.xyzx); unpack4x8snorm(s); unpack4x8unorm(s); unpack4xI8(s);
                    unpack4xU8(s); unpack2x16snorm(s); unpack2x16unorm(s); unpack2x16float(s); dot4U8Packed(s, s);
                    dot4I8Packed(s, s)
                    """));

    static Stream<String> shaders() {
        return FAMILIES.stream()
                .flatMap(family -> Arrays.stream(family.scalars().split(" ", -1))
                        .map(scalar -> shader(scalar, family.expressions())));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("shaders")
    void spirvValAccepts(String source) throws Exception {
        Modules.assertValid(source);
    }

    /// The builtins on memory are in `memory.wgsl` and `buffer-views.wgsl`.
    @Test
    void everyBuiltinOnValuesIsListed() {
        String listed = FAMILIES.stream().map(Family::expressions).collect(Collectors.joining());
        assertThat(Arrays.stream(Builtin.values())
                        .filter(builtin -> !builtin.isAtomic() && !builtin.isBarrier() && !builtin.isView())
                        .filter(builtin -> builtin != Builtin.ARRAY_LENGTH && builtin != Builtin.BUFFER_LENGTH))
                .allSatisfy(builtin -> assertThat(listed).containsPattern("\\b" + builtin.spelling() + "[(<]"));
    }

    private static String shader(String scalar, String expressions) {
        String statements = Arrays.stream(expressions.split(";", -1))
                .map(expression -> "{ let result = " + expression + "; }\n")
                .collect(Collectors.joining());
        return """
                enable f16;
                @fragment fn main() {
                  var n = 1u;
                  var b = true;
                  var s = %1$s();
                  var v = vec3<%1$s>();
                  %2$s
                  { let x = s; %3$s }
                  { let x = v; %3$s }
                }
                """.formatted(scalar, scalar.startsWith("f") ? "let m = mat2x3(v, v);" : "", statements);
    }
}
