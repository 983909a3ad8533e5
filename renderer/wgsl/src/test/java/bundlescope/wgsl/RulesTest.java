package bundlescope.wgsl;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesTest {
    @ParameterizedTest
    @MethodSource("bundlescope.wgsl.RuleCase#all")
    void acceptsOrRefusesWithTheCause(RuleCase rule) {
        if (rule.isValid()) {
            Shaders.valid(rule.source());
        } else {
            assertThat(Shaders.error(rule.source()).text()).as(rule.name()).contains(rule.expected());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "const_assert 1h + 2 == 3h && f32(0.1h) < 0.1 && 65504h == f16(65504);",
                "const_assert bitcast<u32>(vec2h(1, -2)) == 0xc0003c00u && bitcast<vec4h>(vec2u(0, 0x3c00)).z == 1;",
                "const_assert frexp(12h).exp == 4 && determinant(mat2x2h(1, 2, 3, 4)) == -2;",
                "alias B = buffer<6>; override o: f16; @fragment fn f(@location(0) a: vec3h) {}"
            })
    void hasF16WhenEnabled(String source) {
        Shaders.valid("enable f16; " + source, Extension.F16);
        assertThat(Shaders.error(source, Extension.F16).text()).containsAnyOf("needs 'enable f16;'", "multiple of 4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"65505h", "60000h * 2", "f16(1e5f)", "bitcast<vec2h>(0x7c00u)", "0x1.001p0h"})
    void refusesWhatF16CannotHold(String expression) {
        assertThat(Shaders.error("enable f16; const a = " + expression + ";", Extension.F16)
                        .text())
                .contains("cannot be represented", "'f16'");
    }
}
