package bundlescope.vulkan.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import bundlescope.wgsl.Compilation;
import bundlescope.wgsl.Program;
import bundlescope.wgsl.Shader;
import bundlescope.wgsl.SpecializationException;
import bundlescope.wgsl.Wgsl;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// A built-in compute shader. Each works on one storage buffer, and its first immediate is the number of items.
enum Kernel {
    CHECK_INDIRECT("check-indirect.wgsl"),
    TICKS_TO_NANOSECONDS("ticks-to-nanoseconds.wgsl");

    private final String resource;
    private @Nullable Program program;

    Kernel(String resource) {
        this.resource = resource;
    }

    synchronized Program program() {
        if (program == null) {
            try (InputStream source = requireNonNull(Kernel.class.getResourceAsStream(resource))) {
                Compilation result = Wgsl.compile(new String(source.readAllBytes(), UTF_8), Set.of());
                Shader shader = requireNonNull(result.shader(), result.messages()::toString);
                program = shader.specialize(shader.entryPoints().getFirst(), Map.of());
            } catch (IOException | SpecializationException e) {
                throw new IllegalStateException("Cannot load " + resource, e);
            }
        }
        return program;
    }
}
