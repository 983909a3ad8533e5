package bundlescope.wgsl;

import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.wgsl.reflect.EntryPoint;
import java.util.Map;
import java.util.Set;

/// Compiles sources for tests.
final class Shaders {
    private Shaders() {}

    static Shader valid(String source, Extension... allowed) {
        Compilation compilation = Wgsl.compile(source, Set.of(allowed));
        assertThat(compilation.shader()).as("%s", compilation.messages()).isNotNull();
        return compilation.shader();
    }

    static Message error(String source, Extension... allowed) {
        Compilation compilation = Wgsl.compile(source, Set.of(allowed));
        assertThat(compilation.shader()).as("the shader of an invalid source").isNull();
        Message last = compilation.messages().getLast();
        assertThat(last.severity()).isEqualTo(Severity.ERROR);
        return last;
    }

    static EntryPoint entryPoint(String source) {
        return valid(source).entryPoints().getFirst();
    }

    static Program specialized(String source, Map<String, Double> constants) throws SpecializationException {
        Shader shader = valid(source);
        return shader.specialize(shader.entryPoints().getFirst(), constants);
    }
}
