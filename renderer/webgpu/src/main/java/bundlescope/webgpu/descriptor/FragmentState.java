package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.pipeline.GpuShaderModule;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The fragment stage and the targets that it writes.
public record FragmentState(
        GpuShaderModule module,
        @Nullable String entryPoint,
        Map<String, Double> constants,
        List<@Nullable ColorTargetState> targets)
        implements Programmable {}
