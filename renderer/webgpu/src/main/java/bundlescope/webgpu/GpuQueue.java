package bundlescope.webgpu;

import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.core.Bytes;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.TexelCopyBufferLayout;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.encoder.CopyChecks;
import bundlescope.webgpu.encoder.GpuCommandBuffer;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.BufferUsage;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/// Runs command buffers and writes, in order.
public final class GpuQueue extends GpuObject {
    GpuQueue(DeviceContext context) {
        super(context, "queue", "");
    }

    /// Runs all of the command buffers, or if one is at fault, none. Either way they are spent.
    public void submit(List<GpuCommandBuffer> commandBuffers) {
        context.costs().interruptRecording();
        try {
            List<Command> commands = new ArrayList<>();
            for (GpuCommandBuffer buffer : commandBuffers) {
                commands.addAll(buffer.take(context));
            }
            if (!context.isDestroyed()) {
                context.backend().submit(commands);
            }
        } catch (Violation violation) {
            commandBuffers.forEach(GpuCommandBuffer::discard);
            context.report(violation);
        }
    }

    public void writeBuffer(GpuBuffer buffer, long bufferOffset, MemorySegment data) {
        writeBuffer(buffer, bufferOffset, data, 1, 0, GpuDevice.UNSET);
    }

    /// As with a typed array whose elements have `elementBytes`, which `dataOffset` and `size` count.
    public void writeBuffer(
            GpuBuffer buffer, long bufferOffset, MemorySegment data, int elementBytes, long dataOffset, long size) {
        MemorySegment bytes = Bytes.slice(context, data, elementBytes, dataOffset, size);
        try {
            buffer.checkUse(context, BufferUsage.COPY_DST, bufferOffset, bytes.byteSize());
            buffer.checkAvailable();
            Bytes.checkAligned("The bufferOffset", bufferOffset, 4);
            if (bytes.byteSize() > 0 && !context.isDestroyed()) {
                context.backend().writeBuffer(buffer, bufferOffset, bytes);
            }
        } catch (Violation violation) {
            context.report(violation);
        }
    }

    public void writeTexture(
            TexelCopyTextureInfo destination, MemorySegment data, TexelCopyBufferLayout dataLayout, Extent3D size) {
        try {
            TexelCopyBufferLayout layout =
                    new CopyChecks(context, size).write(destination, dataLayout, data.byteSize());
            destination.texture().checkAvailable();
            if (!size.isEmpty() && !context.isDestroyed()) {
                context.backend().writeTexture(destination, data, layout, size);
            }
        } catch (Violation violation) {
            context.report(violation);
        }
    }

    /// Waits until all submitted work is done.
    public void onSubmittedWorkDone() {
        if (!context.isDestroyed()) {
            context.backend().waitIdle();
        }
    }
}
