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

/// Passes every call on. An observer overrides the ones that it wants to see.
public abstract class ForwardingBackend implements Backend {
    private final Backend next;

    protected ForwardingBackend(Backend next) {
        this.next = next;
    }

    @Override
    public Handle create(GpuObject object) {
        return next.create(object);
    }

    @Override
    public void destroy(GpuObject object) {
        next.destroy(object);
    }

    @Override
    public void writeBuffer(GpuBuffer buffer, long offset, MemorySegment data) {
        next.writeBuffer(buffer, offset, data);
    }

    @Override
    public void writeTexture(
            TexelCopyTextureInfo destination, MemorySegment data, TexelCopyBufferLayout layout, Extent3D size) {
        next.writeTexture(destination, data, layout, size);
    }

    @Override
    public void readBuffer(GpuBuffer buffer, long offset, MemorySegment into) {
        next.readBuffer(buffer, offset, into);
    }

    @Override
    public void readTexture(TexelCopyTextureInfo source, Extent3D size, MemorySegment into) {
        next.readTexture(source, size, into);
    }

    @Override
    public void submit(List<Command> commands) {
        next.submit(commands);
    }

    @Override
    public void waitIdle() {
        next.waitIdle();
    }

    @Override
    public void timeGpu(boolean on) {
        next.timeGpu(on);
    }

    @Override
    public Timings timings() {
        return next.timings();
    }

    @Override
    public @Nullable String replayReason(GpuRenderBundle bundle) {
        return next.replayReason(bundle);
    }

    @Override
    public void close() {
        next.close();
    }
}
