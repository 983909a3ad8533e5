package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.binding.GpuBindGroupLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A pipeline layout to make.
public record PipelineLayoutDescriptor(
        String label, List<@Nullable GpuBindGroupLayout> bindGroupLayouts, long immediateSize) {}
