package bundlescope.webgpu.command;

import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.PassTimestampWrites;
import bundlescope.webgpu.descriptor.TexelCopyBufferInfo;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuQuerySet;
import bundlescope.webgpu.usage.ResourceUses;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A command of a command encoder. In a copy's layout both strides are set.
public sealed interface Command {
    int origin();

    /// `uses` is all that the pass uses: its attachments, and what its bundles hold
    record RenderPass(
            int origin,
            String label,
            RenderTargets targets,
            @Nullable GpuQuerySet occlusionQuerySet,
            @Nullable PassTimestampWrites timestampWrites,
            RenderCommands commands,
            ResourceUses uses)
            implements Command {}

    record ComputePass(
            int origin, String label, @Nullable PassTimestampWrites timestampWrites, List<Dispatch> dispatches)
            implements Command {}

    record CopyBufferToBuffer(
            int origin, GpuBuffer source, long sourceOffset, GpuBuffer destination, long destinationOffset, long size)
            implements Command {}

    record CopyBufferToTexture(int origin, TexelCopyBufferInfo source, TexelCopyTextureInfo destination, Extent3D size)
            implements Command {}

    record CopyTextureToBuffer(int origin, TexelCopyTextureInfo source, TexelCopyBufferInfo destination, Extent3D size)
            implements Command {}

    record CopyTextureToTexture(
            int origin, TexelCopyTextureInfo source, TexelCopyTextureInfo destination, Extent3D size)
            implements Command {}

    record ClearBuffer(int origin, GpuBuffer buffer, long offset, long size) implements Command {}

    record ResolveQuerySet(
            int origin,
            GpuQuerySet querySet,
            int firstQuery,
            int queryCount,
            GpuBuffer destination,
            long destinationOffset)
            implements Command {}
}
