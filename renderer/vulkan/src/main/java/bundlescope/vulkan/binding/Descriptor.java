package bundlescope.vulkan.binding;

/// What one binding of a descriptor set points to.
public sealed interface Descriptor {
    record BufferRange(long buffer, long offset, long size) implements Descriptor {}

    record Image(long view) implements Descriptor {}

    record Sampler(long sampler) implements Descriptor {}
}
