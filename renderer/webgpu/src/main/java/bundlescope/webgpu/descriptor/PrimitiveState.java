package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.CullMode;
import bundlescope.webgpu.type.FrontFace;
import bundlescope.webgpu.type.IndexFormat;
import bundlescope.webgpu.type.PrimitiveTopology;
import org.jspecify.annotations.Nullable;

/// How vertices become primitives.
public record PrimitiveState(
        PrimitiveTopology topology,
        @Nullable IndexFormat stripIndexFormat,
        FrontFace frontFace,
        CullMode cullMode,
        boolean unclippedDepth) {
    public static final PrimitiveState DEFAULT =
            new PrimitiveState(PrimitiveTopology.TRIANGLE_LIST, null, FrontFace.CCW, CullMode.NONE, false);
}
