package bundlescope.wgsl.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.wgsl.spirv.binary.ShaderLimitException;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/// Short shaders that are huge once expanded: each is written compactly, or refused by the name of a limit.
class LimitsTest {
    private static final String MAIN = "@compute @workgroup_size(1) fn main() ";

    @Test
    void callsThatDoubleAtEachLevelAreRefused() {
        String functions = lines(60, i -> "fn f%d() { f%2$d(); f%2$d(); }".formatted(i, i - 1));
        assertRefused("fn f0() {}" + functions + MAIN + "{ f60(); }", "once calls are inlined");
    }

    @Test
    void pointerPathsThatDoubleAtEachLevelAreRefused() {
        String levels = lines(26, i -> """
                struct S%1$d { a : S%2$d, b : S%2$d }
                fn f%1$d(p : ptr<storage, S%1$d, read_write>) { f%2$d(&p.a); f%2$d(&p.b); }
                """.formatted(i, i - 1));
        assertRefused("""
                alias S0 = u32;
                fn f0(p : ptr<storage, u32, read_write>) { *p = 1; }
                @group(0) @binding(0) var<storage, read_write> all : S26;
                """ + levels + MAIN + "{ f26(&all); }", "limit");
    }

    @Test
    void aLongChainOfCallsIsRefusedWithoutOverflowingTheStack() {
        String functions = lines(5000, i -> "fn f%d() { f%d(); }".formatted(i, i - 1));
        assertRefused("fn f0() {}" + functions + MAIN + "{ f5000(); }", "nested calls");
    }

    @Test
    void passingAHugeArrayIsRefused() {
        assertRefused("""
                @group(0) @binding(0) var<storage> a : array<u32, 1000000>;
                fn all() -> array<u32, 1000000> { return a; }
                """ + MAIN + "{ _ = all(); }", "scalar operations");
    }

    @Test
    void hugeLocalArraysAreRefused() {
        assertRefused(MAIN + "{ var a : array<mat4x4f, 60000>; }", "private and function arrays");
    }

    @Test
    void aLargeArrayIsZeroedAndCopiedInLoops() throws Exception {
        String text = Modules.disassemble(
                """
                @group(0) @binding(0) var<storage, read_write> out : array<vec3f, 2000>;
                """ + MAIN + "{ var a : array<vec3f, 2000>; let b = out; out = a; a = b; }", Modules.PLAIN);
        assertThat(text).doesNotContain("OpConstantNull %_arr", "OpLoad %_arr").hasSizeLessThan(20_000);
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.rangeClosed(1, count).mapToObj(line).collect(Collectors.joining("\n"));
    }

    private static void assertRefused(String source, String limit) {
        assertThatThrownBy(() -> Modules.write(source, Modules.PLAIN))
                .isInstanceOf(ShaderLimitException.class)
                .hasMessageContaining(limit);
    }
}
