package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.binding.GpuBindGroupLayout;
import java.util.List;

/// A bind group to make.
public record BindGroupDescriptor(String label, GpuBindGroupLayout layout, List<BindGroupEntry> entries) {}
