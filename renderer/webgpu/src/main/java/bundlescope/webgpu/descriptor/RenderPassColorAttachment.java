package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.LoadOp;
import bundlescope.webgpu.type.StoreOp;
import org.jspecify.annotations.Nullable;

/// A colour attachment of a pass.
public record RenderPassColorAttachment(
        ViewSource view,
        @Nullable Long depthSlice,
        @Nullable ViewSource resolveTarget,
        @Nullable Color clearValue,
        LoadOp loadOp,
        StoreOp storeOp) {
    /// An attachment that is cleared to a colour and stored.
    public RenderPassColorAttachment(ViewSource view, Color clearValue) {
        this(view, null, null, clearValue, LoadOp.CLEAR, StoreOp.STORE);
    }
}
