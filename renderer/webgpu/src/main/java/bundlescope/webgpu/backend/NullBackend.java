package bundlescope.webgpu.backend;

import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TexelCopyBufferLayout;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.resource.GpuBuffer;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Takes all work and does none.
final class NullBackend implements Backend {
    @Override
    public Handle create(GpuObject object) {
        return Handle.NONE;
    }

    @Override
    public void destroy(GpuObject object) {}

    @Override
    public void writeBuffer(GpuBuffer buffer, long offset, MemorySegment data) {}

    @Override
    public void writeTexture(
            TexelCopyTextureInfo destination, MemorySegment data, TexelCopyBufferLayout layout, Extent3D size) {}

    @Override
    public void readBuffer(GpuBuffer buffer, long offset, MemorySegment into) {
        into.fill((byte) 0);
    }

    @Override
    public void readTexture(TexelCopyTextureInfo source, Extent3D size, MemorySegment into) {
        into.fill((byte) 0);
    }

    @Override
    public void submit(List<Command> commands) {}

    @Override
    public void waitIdle() {}

    @Override
    public void timeGpu(boolean on) {}

    @Override
    public Timings timings() {
        return Timings.ZERO;
    }

    @Override
    public @Nullable String replayReason(GpuRenderBundle bundle) {
        return null;
    }

    @Override
    public void close() {}
}
