package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.LoadOp;
import bundlescope.webgpu.type.StoreOp;
import org.jspecify.annotations.Nullable;

/// The depth and stencil attachment of a pass. An aspect that is absent or read-only has null operations.
public record RenderPassDepthStencilAttachment(
        ViewSource view,
        @Nullable Float depthClearValue,
        @Nullable LoadOp depthLoadOp,
        @Nullable StoreOp depthStoreOp,
        boolean depthReadOnly,
        long stencilClearValue,
        @Nullable LoadOp stencilLoadOp,
        @Nullable StoreOp stencilStoreOp,
        boolean stencilReadOnly) {}
