package bundlescope.debugger.resource;

import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuTexture;
import org.jspecify.annotations.Nullable;

/// A part of a resource that an event uses.
public sealed interface Used {
    /// What it is to the event, such as `vertex buffer 0`.
    String role();

    GpuObject resource();

    /// `layout` is null where nothing says what the bytes mean.
    record Range(
            String role,
            GpuBuffer resource,
            long offset,
            long size,
            @Nullable BufferLayout layout) implements Used {}

    record Image(String role, Surface surface) implements Used {
        @Override
        public GpuTexture resource() {
            return surface.texture();
        }
    }
}
