package bundlescope.wgsl.spirv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConstructsTest {
    private static final String DISCARD = "@fragment fn main() { discard; }";
    private static final String VERTEX = "@vertex fn main() -> @builtin(position) vec4f { return vec4f(); }";

    @ParameterizedTest
    @ValueSource(strings = {"control-flow", "memory", "buffer-views", "stages"})
    void spirvValAccepts(String name) throws Exception {
        try (InputStream file = getClass().getResourceAsStream(name + ".wgsl")) {
            Modules.assertValid(new String(file.readAllBytes(), UTF_8));
        }
    }

    @Test
    void discardDemotesOnlyWhereTheDeviceCan() throws Exception {
        assertThat(Modules.disassemble(DISCARD, Modules.PLAIN))
                .contains("OpDemoteToHelperInvocation")
                .doesNotContain("OpKill");
        assertThat(Modules.disassemble(DISCARD, Modules.PORTABLE))
                .contains("OpKill")
                .doesNotContain("Demote");
    }

    @Test
    void pointSizeIsWrittenOnlyWhenAsked() throws Exception {
        assertThat(Modules.disassemble(VERTEX, Modules.PLAIN)).doesNotContain("PointSize");
        assertThat(Modules.disassemble(VERTEX, Modules.PORTABLE)).contains("BuiltIn PointSize");
    }

    @Test
    void anOrdinaryShaderNeedsNoOptionalCapability() throws Exception {
        assertThat(Modules.disassemble(VERTEX, Modules.PLAIN)).containsOnlyOnce("OpCapability");
    }

    @Test
    void callsWithTheSamePathShareOneFunction() throws Exception {
        String text = Modules.disassemble("""
                @group(0) @binding(0) var<storage, read_write> a : array<vec2f>;
                @group(0) @binding(1) var<storage, read_write> b : array<vec2f>;
                fn twice(p : ptr<storage, vec2f, read_write>) { *p *= 2; }
                @compute @workgroup_size(1) fn main() { twice(&a[0]); twice(&a[1]); twice(&b[0]); }
                """, Modules.PLAIN);
        // Vulkan's entry point, `main`, and `twice` for each buffer.
        assertThat(text.lines().filter(line -> line.contains("OpFunctionEnd"))).hasSize(4);
    }

    @Test
    void namingAUniformArrayDoesNotCopyIt() throws Exception {
        String text = Modules.disassemble("""
                @group(0) @binding(0) var<uniform> lights : array<vec4f, 1000>;
                @vertex fn main(@builtin(vertex_index) i : u32) -> @builtin(position) vec4f {
                  let named = lights;
                  return named[i];
                }
                """, Modules.PLAIN);
        assertThat(text).doesNotContain("OpCopyLogical");
    }
}
