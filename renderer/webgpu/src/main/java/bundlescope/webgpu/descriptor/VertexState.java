package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.pipeline.GpuShaderModule;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The vertex stage and the buffers that feed it.
public record VertexState(
        GpuShaderModule module,
        @Nullable String entryPoint,
        Map<String, Double> constants,
        List<@Nullable VertexBufferLayout> buffers)
        implements Programmable {}
