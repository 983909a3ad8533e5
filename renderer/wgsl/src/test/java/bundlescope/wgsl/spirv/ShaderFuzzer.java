package bundlescope.wgsl.spirv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bundlescope.wgsl.Compilation;
import bundlescope.wgsl.Extension;
import bundlescope.wgsl.Shader;
import bundlescope.wgsl.SpecializationException;
import bundlescope.wgsl.Wgsl;
import bundlescope.wgsl.reflect.EntryPoint;
import bundlescope.wgsl.spirv.binary.ShaderLimitException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/// The Jazzer target for the whole compiler: any text gets an error with a place, or SPIR-V that `spirv-val` accepts.
public final class ShaderFuzzer {
    /// `spirv-val` is a process, and far slower than the compiler, so it sees each module once.
    private static final Set<Integer> VALIDATED = new HashSet<>();

    private ShaderFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws Exception {
        String source = new String(input, UTF_8);
        Compilation compilation = Wgsl.compile(source, EnumSet.allOf(Extension.class));
        compilation
                .messages()
                .forEach(message ->
                        assertThat(message.offset() + message.length()).isBetween(message.offset(), source.length()));
        Shader shader = compilation.shader();
        if (shader == null) {
            assertThat(compilation.messages()).isNotEmpty();
            return;
        }
        try {
            int hash = 0;
            for (EntryPoint entryPoint : shader.entryPoints()) {
                hash = 31 * hash + Arrays.hashCode(Spirv.write(shader.specialize(entryPoint, Map.of()), Modules.PLAIN));
            }
            if (hash != 0 && VALIDATED.add(hash)) {
                Modules.assertValid(source);
            }
        } catch (SpecializationException | ShaderLimitException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }
}
