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

/// Carries out one device's work, in the order of the calls. Any call may throw [DeviceLostException].
///
/// Every buffer and texture starts as zeros, and can be written, read and copied here whatever its usage, so that a
/// debugger can save and restore it. An object that is no longer reachable is freed without a call.
public interface Backend extends AutoCloseable {
    /// Makes its side of a valid buffer, texture, view, sampler, layout, bind group, pipeline, query set or bundle.
    /// A view or a group may name a resource that is destroyed; it is then never used.
    /// Where it cannot, it throws `DeviceRule.outOfMemory` or `DeviceRule.internal`.
    Handle create(GpuObject object);

    /// Frees a buffer, a texture, a query set or a bundle, once the work that uses it is done. Called at most once.
    void destroy(GpuObject object);

    /// The offset and the size are multiples of 4, and the size is not 0. `data` is only valid during the call.
    void writeBuffer(GpuBuffer buffer, long offset, MemorySegment data);

    /// The size is not empty, but the layout's offset and row stride may be unaligned.
    void writeTexture(
            TexelCopyTextureInfo destination, MemorySegment data, TexelCopyBufferLayout layout, Extent3D size);

    /// Waits for earlier work, then fills `into`.
    void readBuffer(GpuBuffer buffer, long offset, MemorySegment into);

    /// Waits for earlier work, then fills `into` with tightly packed rows of one aspect of a single-sampled texture.
    void readTexture(TexelCopyTextureInfo source, Extent3D size, MemorySegment into);

    /// Runs the commands of one `queue.submit`. No copy or clear among them is empty.
    void submit(List<Command> commands);

    void waitIdle();

    void timeGpu(boolean on);

    Timings timings();

    /// Why the bundle's last execution in native mode was replayed instead, or null if it was not.
    @Nullable
    String replayReason(GpuRenderBundle bundle);

    @Override
    void close();
}
