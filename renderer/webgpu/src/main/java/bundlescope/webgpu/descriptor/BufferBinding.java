package bundlescope.webgpu.descriptor;

import bundlescope.webgpu.resource.GpuBuffer;
import org.jspecify.annotations.Nullable;

/// A range of a buffer. A null size reaches to its end.
public record BufferBinding(
        GpuBuffer buffer, long offset, @Nullable Long size) implements BindingResource {
    public long effectiveSize() {
        return size != null ? size : Math.max(0, buffer.size() - offset);
    }
}
