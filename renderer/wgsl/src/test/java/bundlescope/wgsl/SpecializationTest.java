package bundlescope.wgsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bundlescope.wgsl.tree.Expr;
import bundlescope.wgsl.tree.UserFunction;
import bundlescope.wgsl.tree.Value;
import bundlescope.wgsl.types.ArrayType;
import bundlescope.wgsl.types.ScalarType;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecializationTest {
    private static final String MAIN = " @compute @workgroup_size(1) fn main() ";

    @Test
    void fixesWorkgroupSizeAndStorage() throws SpecializationException {
        Program program = Shaders.specialized("""
                @id(7) override width = 1u;
                override cells = width * 2 + 1;
                override unused: f32;
                var<workgroup> tile: array<f32, cells>;
                var<workgroup> flag: bool;
                @compute @workgroup_size(width, 2) fn main() { tile[0] = f32(flag); }""", Map.of("7", 4.9));
        assertThat(program.workgroupSize()).containsExactly(4L, 2L, 1L);
        assertThat(program.globals().getFirst().store()).isEqualTo(new ArrayType(ScalarType.F32, 9));
        assertThat(program.workgroupStorageBytes()).isEqualTo(48 + 16);
    }

    @Test
    void foldsOverrideExpressionsWithConcreteTypes() throws SpecializationException {
        Program program = Shaders.specialized(
                "override shift = 0u; var<private> p = array(1, 2)[shift] << shift;" + MAIN + "{ _ = p; }",
                Map.of("shift", 1.0));
        assertThat(((Expr.Constant) program.globals().getFirst().initializer()).value())
                .isEqualTo(new Value.Int(ScalarType.I32, 4));
    }

    @Test
    void leavesOutWhatTheEntryPointDoesNotReach() throws SpecializationException {
        Program program = Shaders.specialized(
                "override zero = 0; fn other() { _ = 1 / zero; } fn leaf() { _ = zero; }" + MAIN + "{ leaf(); }",
                Map.of());
        assertThat(program.functions()).extracting(UserFunction::name).containsExactly("leaf", "main");
    }

    @Test
    void skipsAReplacedInitializerAndAShortCircuitedOperand() throws SpecializationException {
        String source = "override zero = 0; override a = 1 / zero; override on = true;" + MAIN
                + "{ _ = a; _ = on && 1 / zero == 0; }";
        assertThat(Shaders.specialized(source, Map.of("a", 1.0, "on", 0.0))
                        .main()
                        .body()
                        .statements())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            override size = 1;                                  | _ = size;             | sise | 1     | did you mean 'size'
            @id(1) override a = 1;                              | _ = a;                | a    | 1     | names no override
            override a: i32; override b = 1;                    | _ = a;                | b    | 1     | need a value for 'a'
            override a = 1u;                                    | _ = a;                | a    | -1    | out of range
            override a = 1;                                     |                       | a    | 3e9   | out of range
            override a = 1.0;                                   | _ = a;                | a    | 1e39  | out of range
            override a = 1;                                     | var v = 1; v /= a;    | a    | 0     | division by zero
            override a = 1.0;                                   | _ = a * a;            | a    | 1e30  | cannot be represented as 'f32'
            override a = 1;                                     | _ = vec2f()[a];       | a    | 2     | 0 to 1 for the index
            override a = 1; var<workgroup> w: array<u32, a>;    | _ = w[0];             | a    | 0     | 1 or more
            override a = 1; var<workgroup> w: array<u32, a>;    | _ = w[3];             | a    | 3     | 0 to 2 for the index
            override a = 1;                                     | let v = 1; _ = clamp(v, a, 2); | a | 3 | at most 'high'
            """)
    void namesTheCauseOfAFailure(String declarations, String body, String key, double value, String cause) {
        String source = declarations + MAIN + "{" + Objects.toString(body, "") + "}";
        assertThatThrownBy(() -> Shaders.specialized(source, Map.of(key, value)))
                .isInstanceOf(SpecializationException.class)
                .hasMessageContaining(cause);
    }
}
