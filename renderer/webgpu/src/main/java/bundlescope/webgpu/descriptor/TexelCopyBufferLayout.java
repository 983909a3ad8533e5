package bundlescope.webgpu.descriptor;

import org.jspecify.annotations.Nullable;

/// How texels lie in linear memory. A back end always gets both strides set.
public record TexelCopyBufferLayout(
        long offset, @Nullable Long bytesPerRow, @Nullable Long rowsPerImage) {}
