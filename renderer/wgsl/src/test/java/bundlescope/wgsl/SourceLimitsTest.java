package bundlescope.wgsl;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.wgsl.source.Limit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// Sources that are built to overflow the stack, or to take time or memory out of proportion to their length.
class SourceLimitsTest {
    private static final String MAIN = " @compute @workgroup_size(1) fn main() ";

    record Excess(String name, Limit limit, Supplier<String> source) {
        @Override
        public String toString() {
            return name;
        }
    }

    static List<Excess> excesses() {
        return List.of(
                new Excess("length", Limit.SOURCE_LENGTH, () -> " ".repeat((2 << 20) + 1)),
                new Excess("parentheses", Limit.BRACKET_DEPTH, () -> "const a = " + "(".repeat(50_000)),
                new Excess("unary operators", Limit.BRACKET_DEPTH, () -> "const a = " + "!".repeat(50_000)),
                new Excess(
                        "template lists",
                        Limit.BRACKET_DEPTH,
                        () -> "alias A = " + "array<".repeat(20_000) + "f32" + ">".repeat(20_000)),
                new Excess("sum", Limit.EXPRESSION_DEPTH, () -> "const a = 1" + "+1".repeat(50_000) + ";"),
                new Excess("swizzles", Limit.EXPRESSION_DEPTH, () -> "const a = vec2()" + ".xy".repeat(50_000) + ";"),
                new Excess("blocks", Limit.STATEMENT_DEPTH, () -> "fn f() " + "{".repeat(50_000)),
                new Excess(
                        "else if",
                        Limit.STATEMENT_DEPTH,
                        () -> "fn f() { if true {}" + " else if true {}".repeat(5_000) + "}"),
                new Excess(
                        "nested aliases",
                        Limit.TYPE_DEPTH,
                        () -> "alias A0 = f32;" + lines(5_000, i -> "alias A" + (i + 1) + " = array<A" + i + ", 1>;")),
                new Excess(
                        "doubling structures",
                        Limit.TYPE_BYTES,
                        () -> "alias S0 = f32;"
                                + lines(64, i -> "struct S" + (i + 1) + " { a: S" + i + ", b: S" + i + " }")),
                new Excess(
                        "doubling constants",
                        Limit.VALUE_SCALARS,
                        () -> "const a0 = 1;"
                                + lines(64, i -> "const a" + (i + 1) + " = array(a" + i + ", a" + i + ");")),
                new Excess(
                        "a large variable",
                        Limit.VALUE_SCALARS,
                        () -> "var<private> a: array<array<f32, 60000>, 1000>;"),
                new Excess(
                        "converted constants",
                        Limit.WORK,
                        () -> "const a0 = 1;"
                                + lines(15, i -> "const a" + (i + 1) + " = array(a" + i + ", a" + i + ");") + "fn f() {"
                                + lines(1_000, i -> "let b" + i + " = array(a15);") + "}"),
                new Excess(
                        "variables in deep loops",
                        Limit.WORK,
                        () -> "fn f() {" + lines(15_000, i -> "var v" + i + " = 0;")
                                + "loop { if true { break; }".repeat(120) + lines(15_000, i -> "v" + i + "++;")
                                + "}".repeat(121)),
                new Excess(
                        "deep arrays",
                        Limit.WORK,
                        () -> "alias A0 = f32;" + lines(255, i -> "alias A" + (i + 1) + " = array<A" + i + ", 1>;")
                                + "fn f() { var v: A255;" + "v = v;".repeat(20_000) + "}"),
                new Excess(
                        "matrix products",
                        Limit.WORK,
                        () -> "const m = mat4x4f(); fn f() {" + ("_ = m" + " * m".repeat(400) + ";").repeat(100) + "}"),
                new Excess("members", Limit.MEMBERS, () -> "struct S {" + lines(16_384, i -> "m" + i + ": f32,") + "}"),
                new Excess(
                        "parameters", Limit.PARAMETERS, () -> "fn f(" + lines(256, i -> "p" + i + ": f32,") + ") {}"),
                new Excess(
                        "selectors",
                        Limit.CASE_SELECTORS,
                        () -> "fn f() { switch 0 { case " + lines(16_384, i -> i + ",") + " default {} } }"),
                new Excess(
                        "elements",
                        Limit.CONSTRUCTOR_ARGUMENTS,
                        () -> "const a = array(" + "0,".repeat(32_768) + ");"));
    }

    @ParameterizedTest
    @MethodSource("excesses")
    void namesTheLimit(Excess excess) {
        assertThat(Shaders.error(excess.source().get()).text())
                .startsWith("past a limit: at most " + excess.limit().maximum() + " ");
    }

    @Test
    void takesAllDepthsAtOnce() {
        String type = "alias A0 = f32;" + lines(255, i -> "alias A" + (i + 1) + " = array<A" + i + ", 1>;");
        String expression = "abs(".repeat(120) + "v" + "[0]".repeat(255) + " + x".repeat(130) + ")".repeat(120);
        String body = "for (var x = 0f; x < 1; x += 1) {".repeat(126) + "_ = " + expression + ";" + "}".repeat(126);
        assertThat(Shaders.valid(type + "var<private> v: A255;" + MAIN + "{" + body + "}")
                        .entryPoints())
                .hasSize(1);
    }

    @Test
    void takesLongChainsOfDeclarations() throws SpecializationException {
        String chain = lines(10_000, i -> "fn f" + i + "() { f" + (i + 1) + "(); }")
                + "fn f10000() { _ = o; } override o = 1;";
        assertThat(Shaders.specialized(MAIN + "{ f0(); }" + chain, Map.of()).functions())
                .hasSize(10_002);
    }

    @Test
    void followsThousandsOfVariablesThroughThousandsOfBranchesAndLoops() {
        String body = "(@builtin(local_invocation_index) id: u32) {"
                + lines(5_000, i -> "var v" + i + " = 0u;") + "v4321 = id;"
                + lines(4_999, i -> "while v%d > 1 { if v%d > 2 { break; } v%d = 1; }".formatted(i / 2, i / 2, i))
                + "if v%d > 0 { workgroupBarrier(); } }";
        String head = "@compute @workgroup_size(1) fn main";
        Shaders.valid(head + body.formatted(4_320));
        assertThat(Shaders.error(head + body.formatted(4_321)).text()).contains("the input 'id'");
    }

    @Test
    void stopsCollectingWarnings() {
        assertThat(Wgsl.compile(lines(1_000, i -> "fn f" + i + "() { return; return; }"), Set.of())
                        .messages())
                .hasSize(100);
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }
}
