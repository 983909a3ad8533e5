package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.resource.GpuBuffer;
import org.jspecify.annotations.Nullable;

/// The buffer side of a copy to or from a texture.
public record TexelCopyBufferInfo(
        long offset, @Nullable Long bytesPerRow, @Nullable Long rowsPerImage, GpuBuffer buffer) {
    public TexelCopyBufferLayout layout() {
        return new TexelCopyBufferLayout(offset, bytesPerRow, rowsPerImage);
    }
}
