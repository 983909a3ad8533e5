package bundlescope.webgpu.command;

import bundlescope.webgpu.pipeline.GpuComputePipeline;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.usage.ResourceUses;
import java.util.List;

/// A dispatch with all the state that it needs.
///
/// @param groups the groups that the pipeline's layout uses
/// @param immediates as many bytes as that layout has
/// @param uses what those groups hold, and the indirect buffer
public record Dispatch(
        int origin,
        GpuComputePipeline pipeline,
        List<RenderCommand.SetBindGroup> groups,
        byte[] immediates,
        Size size,
        ResourceUses uses) {
    /// Where the workgroup counts come from.
    public sealed interface Size {}

    public record Direct(int x, int y, int z) implements Size {}

    public record Indirect(GpuBuffer buffer, long offset) implements Size {}
}
