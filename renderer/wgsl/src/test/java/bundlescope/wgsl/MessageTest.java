package bundlescope.wgsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessageTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r", "\u2028"})
    void marksTheSpanWithItsLineAndColumn(String lineBreak) {
        String source = "const a = 1;" + lineBreak + lineBreak + "/* 😀 */ const b: u32 = a + 1.5;";
        Message error = Shaders.error(source);
        assertThat(source.substring(error.offset(), error.offset() + error.length()))
                .isEqualTo("a + 1.5");
        assertThat(List.of(error.line(), error.column())).containsExactly(3, 25);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fn f() { let a = «1» // one\n let b = 2; }",
                "fn f() { let a = 1 «let» b = 2; }",
                "struct S { a: «f32»\n b: f32 }",
                "@vertex fn f() -> @builtin(position) vec4f { «discard»; return vec4f(); }",
                "struct S { @builtin(position) p: vec4f, «uv»: vec2f } @vertex fn f() -> S { return S(); }",
                "struct S { @location(0) «id»: u32 } @fragment fn f(s: S) {}"
            })
    void marksWhatHasToChange(String marked) {
        String source = marked.replace("«", "").replace("»", "");
        Message error = Shaders.error(source);
        assertThat(new StringBuilder(source)
                        .insert(error.offset() + error.length(), '»')
                        .insert(error.offset(), '«'))
                .hasToString(marked);
    }

    @Test
    void abridgesAVeryLongName() {
        assertThat(Shaders.error("const a = " + "b".repeat(100_000) + ";").text())
                .hasSizeLessThan(1_100)
                .endsWith("b' is not declared");
    }

    @Test
    void pointsAtTheEndOfASourceThatIsCutOff() {
        assertThat(Shaders.error("fn f() {\n"))
                .isEqualTo(new Message(
                        Severity.ERROR, "expected '}' to close the block, found the end of the shader", 9, 0, 2, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFFconst a = 1;", "// \0", "const a\u001b = 1;"})
    void namesAnInvalidCharacterWithoutRepeatingIt(String source) {
        assertThat(Shaders.error(source).text())
                .matches("the character U\\+\\p{XDigit}{4} \\([a-z -]+\\) is not valid here");
    }

    @Test
    void keepsTheShaderWhenThereAreOnlyWarnings() {
        Compilation compilation = Wgsl.compile("""
                diagnostic(off, derivative_uniformty);
                diagnostic(info, derivative_uniformity);
                @fragment fn f(@location(0) x: f32) {
                    if x > 0 { _ = dpdx(x); }
                    return;
                    _ = x;
                }""", Set.of());
        assertThat(compilation.shader()).isNotNull();
        assertThat(compilation.messages())
                .extracting(message -> message.line() + " " + message.severity())
                .containsExactlyInAnyOrder("1 WARNING", "4 INFO", "6 WARNING");
        assertThat(compilation.messages().getFirst().text()).contains("did you mean 'derivative_uniformity'");
    }
}
