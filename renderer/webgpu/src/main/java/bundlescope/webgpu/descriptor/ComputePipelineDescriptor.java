package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.binding.GpuPipelineLayout;
import org.jspecify.annotations.Nullable;

/// A compute pipeline to make. A null layout is `"auto"`.
public record ComputePipelineDescriptor(
        String label, @Nullable GpuPipelineLayout layout, ProgrammableStage compute) {}
