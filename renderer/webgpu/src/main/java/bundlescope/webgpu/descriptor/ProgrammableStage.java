package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.pipeline.GpuShaderModule;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The stage of a compute pipeline.
public record ProgrammableStage(
        GpuShaderModule module, @Nullable String entryPoint, Map<String, Double> constants) implements Programmable {}
