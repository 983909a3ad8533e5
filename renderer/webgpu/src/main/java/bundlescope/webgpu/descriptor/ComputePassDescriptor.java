package bundlescope.webgpu.descriptor;

import org.jspecify.annotations.Nullable;

/// A compute pass to begin.
public record ComputePassDescriptor(String label, @Nullable PassTimestampWrites timestampWrites) {
    public static final ComputePassDescriptor DEFAULT = new ComputePassDescriptor("", null);
}
