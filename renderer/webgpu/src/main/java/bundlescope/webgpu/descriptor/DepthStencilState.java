package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.CompareFunction;
import bundlescope.webgpu.type.TextureFormat;
import org.jspecify.annotations.Nullable;

/// A pipeline's depth and stencil tests.
public record DepthStencilState(
        TextureFormat format,
        @Nullable Boolean depthWriteEnabled,
        @Nullable CompareFunction depthCompare,
        StencilFaceState stencilFront,
        StencilFaceState stencilBack,
        long stencilReadMask,
        long stencilWriteMask,
        long depthBias,
        float depthBiasSlopeScale,
        float depthBiasClamp) {
    public boolean writesDepth() {
        return Boolean.TRUE.equals(depthWriteEnabled);
    }
}
