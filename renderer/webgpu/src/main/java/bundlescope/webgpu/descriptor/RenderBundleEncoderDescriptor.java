package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.type.TextureFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The passes that a bundle will fit.
public record RenderBundleEncoderDescriptor(
        String label,
        List<@Nullable TextureFormat> colorFormats,
        @Nullable TextureFormat depthStencilFormat,
        long sampleCount,
        boolean depthReadOnly,
        boolean stencilReadOnly) {}
