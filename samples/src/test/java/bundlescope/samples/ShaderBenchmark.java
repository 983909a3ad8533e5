package bundlescope.samples;

import bundlescope.wgsl.Compilation;
import bundlescope.wgsl.Extension;
import bundlescope.wgsl.Shader;
import bundlescope.wgsl.SpecializationException;
import bundlescope.wgsl.Wgsl;
import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.spirv.Spirv;
import bundlescope.wgsl.spirv.SpirvOptions;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// Times WGSL to SPIR-V for all entry points, in CPU time of the thread: each sample's shaders, and then generated
/// shaders in the styles that engines write, at two sizes.
public final class ShaderBenchmark {
    private static final SpirvOptions OPTIONS = new SpirvOptions(false, true, true);
    private static final int WARM_UP_ROUNDS = 50;
    private static final int RUNS = 5;

    /// A generator of shaders, and the smaller of its two sizes.
    private record Style(String name, int size, IntFunction<String> source) {}

    private record Timing(String sample, double millis) {}

    private static final List<Style> STYLES = List.of(
            new Style("a library of lighting functions", 200, ShaderBenchmark::library),
            new Style("a node graph in one function", 400, ShaderBenchmark::nodeGraph),
            new Style("private variables, as from GLSL", 300, ShaderBenchmark::translated),
            new Style("a switch over materials", 300, ShaderBenchmark::materials),
            new Style("a constant table", 2_000, ShaderBenchmark::table));

    private ShaderBenchmark() {}

    public static void main(String[] args) {
        samples();
        for (Style style : STYLES) {
            String small = style.source().apply(style.size());
            String large = style.source().apply(10 * style.size());
            double largeMillis = millis(large);
            double smallMillis = millis(small);
            System.out.printf(
                    "%s: %,d kB in %.0f ms, %,d kB in %.0f ms: %.1f times as long (goal: about 10)%n",
                    style.name(),
                    small.length() / 1000,
                    smallMillis,
                    large.length() / 1000,
                    largeMillis,
                    largeMillis / smallMillis);
        }
    }

    private static void samples() {
        Map<String, String> sampleByCode = new LinkedHashMap<>();
        for (Sample sample : Samples.all()) {
            sample.scene()
                    .activeCalls()
                    .filter(call -> call.method().equals("createShaderModule"))
                    .map(call -> call.json().text("code", ""))
                    .filter(code -> compile(code).shader() != null)
                    .forEach(code -> sampleByCode.putIfAbsent(code, sample.name()));
        }
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            sampleByCode.keySet().forEach(ShaderBenchmark::toSpirv);
        }
        Timing slowest = sampleByCode.entrySet().stream()
                .map(shader -> new Timing(shader.getValue(), millis(shader.getKey())))
                .max(Comparator.comparingDouble(Timing::millis))
                .orElseThrow();
        System.out.printf(
                "slowest of the samples' %d shaders: %.2f ms, in %s (goal: at most 20 ms)%n",
                sampleByCode.size(), slowest.millis(), slowest.sample());
    }

    /// The median of some runs.
    private static double millis(String code) {
        var threads = ManagementFactory.getThreadMXBean();
        return IntStream.range(0, RUNS)
                .mapToDouble(_ -> {
                    long start = threads.getCurrentThreadCpuTime();
                    toSpirv(code);
                    return (threads.getCurrentThreadCpuTime() - start) / 1e6;
                })
                .sorted()
                .toArray()[RUNS / 2];
    }

    private static Compilation compile(String code) {
        return Wgsl.compile(code, EnumSet.allOf(Extension.class));
    }

    private static void toSpirv(String code) {
        Compilation compilation = compile(code);
        if (!(compilation.shader() instanceof Shader shader)) {
            throw new IllegalStateException(compilation.messages().toString());
        }
        try {
            for (EntryPoint entryPoint : shader.entryPoints()) {
                Spirv.write(shader.specialize(entryPoint, Map.of()), OPTIONS);
            }
        } catch (SpecializationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String library(int size) {
        return fragment(
                "override exposure = 1.0;" + repeat(size, """
                        fn light#(n: vec3f, v: vec3f, rough: f32) -> vec3f {
                          let h = normalize(v + vec3f(#, 1, 2));
                          let d = pow(max(dot(n, h), 0.0), 2.0) * (rough * rough - 1.0) + 1.0;
                          if d < 0.001 { return vec3f(); }
                          return mix(n, h, rough / (3.14159 * d * d)) * exposure;
                        }
                        """),
                repeat(size, "color += light#(color, uv.xyx, uv.y);\n"));
    }

    /// As three.js writes it: all variables first, then the statements.
    private static String nodeGraph(int size) {
        return fragment("", repeat(size, "var nodeVar#: vec3f;\n") + repeat(size, """
                nodeVar# = textureSample(map, mapSampler, uv + vec2f(#)).xyz;
                if nodeVar#.x > 0.5 { color += nodeVar#; } else { nodeVar# = color; }
                for (var i = 0; i < 4; i++) { color *= nodeVar#; }
                """));
    }

    private static String translated(int size) {
        return fragment(
                repeat(size, "var<private> g#: vec3f;\nfn part#() { g# = g0 * 2.0 + g#.zyx; }\n"),
                "g0 = uv.xyx;" + repeat(size, "part#();\n") + "color = g0;");
    }

    private static String materials(int size) {
        return fragment(
                "",
                repeat(size, "var layer#: vec3f;\n") + "switch i32(uv.x) { default {}"
                        + repeat(size, "case # { layer# = sin(uv.xyx * #); color = layer#; }\n") + "}");
    }

    private static String table(int size) {
        return fragment(
                "const table = array(" + repeat(size, "vec3(#.5, 0.25, -1.0),\n") + ");",
                "color = table[u32(uv.x)] + table[u32(uv.y)];");
    }

    private static String fragment(String declarations, String body) {
        return """
                @group(0) @binding(0) var map: texture_2d<f32>;
                @group(0) @binding(1) var mapSampler: sampler;
                %s
                @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
                  var color: vec3f;
                  %s
                  return vec4f(color, 1);
                }""".formatted(declarations, body);
    }

    /// Copies of a text, each with its own number for `#`.
    private static String repeat(int count, String text) {
        return IntStream.range(0, count)
                .mapToObj(i -> text.replace("#", Integer.toString(i)))
                .collect(Collectors.joining());
    }
}
