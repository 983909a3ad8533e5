package bundlescope.webgpu.binding;

import java.util.List;

/// All that decides whether a group fits a pipeline, so that one check serves every group of the same shape.
///
/// @param sizes the bytes bound at each entry of the layout, and 0 where that is no buffer
public record GroupShape(GpuBindGroupLayout layout, List<Long> sizes) {}
