package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.resource.GpuQuerySet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A render pass to begin.
public record RenderPassDescriptor(
        String label,
        List<@Nullable RenderPassColorAttachment> colorAttachments,
        @Nullable RenderPassDepthStencilAttachment depthStencilAttachment,
        @Nullable GpuQuerySet occlusionQuerySet,
        @Nullable PassTimestampWrites timestampWrites,
        long maxDrawCount) {
    public static final long DEFAULT_MAX_DRAW_COUNT = 50_000_000;

    /// A pass with no queries.
    public RenderPassDescriptor(
            String label,
            List<@Nullable RenderPassColorAttachment> colorAttachments,
            @Nullable RenderPassDepthStencilAttachment depthStencilAttachment) {
        this(label, colorAttachments, depthStencilAttachment, null, null, DEFAULT_MAX_DRAW_COUNT);
    }
}
