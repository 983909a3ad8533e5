package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.pipeline.GpuShaderModule;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// What the stages of a pipeline have in common.
public sealed interface Programmable permits ProgrammableStage, VertexState, FragmentState {
    GpuShaderModule module();

    /// Null takes the only entry point of the stage.
    @Nullable
    String entryPoint();

    Map<String, Double> constants();
}
