package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.TextureFormat;
import org.jspecify.annotations.Nullable;

/// One colour target of a pipeline. `writeMask` holds flags of `ColorWrite`.
public record ColorTargetState(
        TextureFormat format, @Nullable BlendState blend, long writeMask) {}
