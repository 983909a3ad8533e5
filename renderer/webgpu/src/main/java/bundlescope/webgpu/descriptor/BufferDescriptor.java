package bundlescope.webgpu.descriptor;

/// A buffer to make. `usage` holds flags of `BufferUsage`.
public record BufferDescriptor(String label, long size, long usage, boolean mappedAtCreation) {
    public BufferDescriptor(String label, long size, long usage) {
        this(label, size, usage, false);
    }
}
