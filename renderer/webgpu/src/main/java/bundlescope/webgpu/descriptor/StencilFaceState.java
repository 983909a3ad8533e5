package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.CompareFunction;
import bundlescope.webgpu.type.StencilOperation;

/// The stencil test for front or back faces.
public record StencilFaceState(
        CompareFunction compare, StencilOperation failOp, StencilOperation depthFailOp, StencilOperation passOp) {
    public static final StencilFaceState DEFAULT = new StencilFaceState(
            CompareFunction.ALWAYS, StencilOperation.KEEP, StencilOperation.KEEP, StencilOperation.KEEP);

    public boolean writes() {
        return failOp != StencilOperation.KEEP
                || depthFailOp != StencilOperation.KEEP
                || passOp != StencilOperation.KEEP;
    }
}
