package bundlescope.webgpu.descriptor;

import java.util.List;

/// A bind group layout to make.
public record BindGroupLayoutDescriptor(String label, List<BindGroupLayoutEntry> entries) {}
