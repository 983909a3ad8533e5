package bundlescope.wgsl;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.wgsl.reflect.Resource;
import bundlescope.wgsl.types.StructType;
import bundlescope.wgsl.types.Type;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            f16                      |  2 |  2
            atomic<u32>              |  4 |  4
            vec2f                    |  8 |  8
            vec3f                    | 12 | 16
            vec3h                    |  6 |  8
            mat3x2f                  | 24 |  8
            mat2x3f                  | 32 | 16
            mat3x3h                  | 24 |  8
            array<vec3f, 2>          | 32 | 16
            array<array<f32, 3>, 2>  | 24 |  4
            array<vec3u>             | 16 | 16
            """)
    void sizeAndAlignment(String type, long size, long align) {
        Type stored = stored("alias S = " + type + ";");
        assertThat(List.of(stored.size(), stored.align())).containsExactly(size, align);
    }

    @Test
    void membersFollowTheirAlignmentAndAttributes() {
        var struct = (StructType) stored("""
                struct Inner { a: vec3f, b: f32, c: vec2f }
                struct S { a: f32, b: Inner, @size(20) c: f32, d: f16, @align(64) e: u32, rest: array<vec2f> }""");
        assertThat(struct.members())
                .extracting(StructType.Member::offset)
                .containsExactly(0L, 16L, 48L, 68L, 128L, 136L);
        assertThat(List.of(struct.size(), struct.align())).containsExactly(192L, 64L);
    }

    private static Type stored(String declarations) {
        Shader shader = Shaders.valid(
                "enable f16; " + declarations
                        + " @group(0) @binding(0) var<storage, read_write> s: S; @fragment fn f() { _ = &s; }",
                Extension.F16);
        return ((Resource.StorageBuffer)
                        shader.entryPoints().getFirst().bindings().getFirst().resource())
                .type();
    }
}
