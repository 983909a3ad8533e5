package bundlescope.webgpu.encoder;

import static java.util.Objects.requireNonNullElse;

import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.core.Bytes;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.ComputePassDescriptor;
import bundlescope.webgpu.descriptor.Extent3D;
import bundlescope.webgpu.descriptor.PassTimestampWrites;
import bundlescope.webgpu.descriptor.RenderPassDescriptor;
import bundlescope.webgpu.descriptor.TexelCopyBufferInfo;
import bundlescope.webgpu.descriptor.TexelCopyTextureInfo;
import bundlescope.webgpu.resource.BufferRule;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuQuerySet;
import bundlescope.webgpu.resource.QueryRule;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.FeatureName;
import bundlescope.webgpu.type.QueryType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Records passes and copies into a command buffer. A mistake in any of them surfaces at [#finish].
public final class GpuCommandEncoder extends Encoder {
    private static final int QUERY_BYTES = 8;

    private final List<Command> commands = new ArrayList<>();
    private final SubmitNeeds needs = new SubmitNeeds(context);

    public GpuCommandEncoder(DeviceContext context, String label) {
        super(context, "command encoder", label);
    }

    public GpuRenderPassEncoder beginRenderPass(RenderPassDescriptor descriptor) {
        return new GpuRenderPassEncoder(context, this, descriptor);
    }

    public GpuComputePassEncoder beginComputePass(ComputePassDescriptor descriptor) {
        return new GpuComputePassEncoder(context, this, descriptor);
    }

    public void copyBufferToBuffer(
            GpuBuffer source, long sourceOffset, GpuBuffer destination, long destinationOffset, long size) {
        encode(() -> {
            long length = source.sizeFrom(sourceOffset, size);
            use(source, BufferUsage.COPY_SRC, sourceOffset, length);
            use(destination, BufferUsage.COPY_DST, destinationOffset, length);
            if (source == destination) {
                throw BufferRule.COPY_SAME_BUFFER.broken(source);
            }
            addUnless(
                    length == 0,
                    new Command.CopyBufferToBuffer(
                            context.origin(), source, sourceOffset, destination, destinationOffset, length));
        });
    }

    public void clearBuffer(GpuBuffer buffer, long offset, long size) {
        encode(() -> {
            long length = buffer.sizeFrom(offset, size);
            use(buffer, BufferUsage.COPY_DST, offset, length);
            addUnless(length == 0, new Command.ClearBuffer(context.origin(), buffer, offset, length));
        });
    }

    public void copyBufferToTexture(TexelCopyBufferInfo source, TexelCopyTextureInfo destination, Extent3D copySize) {
        encode(() -> {
            TexelCopyBufferInfo checked = new CopyChecks(context, copySize).withBuffer(destination, source, true);
            needs.add(source.buffer());
            needs.add(destination.texture());
            addUnless(
                    copySize.isEmpty(),
                    new Command.CopyBufferToTexture(context.origin(), checked, destination, copySize));
        });
    }

    public void copyTextureToBuffer(TexelCopyTextureInfo source, TexelCopyBufferInfo destination, Extent3D copySize) {
        encode(() -> {
            TexelCopyBufferInfo checked = new CopyChecks(context, copySize).withBuffer(source, destination, false);
            needs.add(source.texture());
            needs.add(destination.buffer());
            addUnless(copySize.isEmpty(), new Command.CopyTextureToBuffer(context.origin(), source, checked, copySize));
        });
    }

    public void copyTextureToTexture(TexelCopyTextureInfo source, TexelCopyTextureInfo destination, Extent3D copySize) {
        encode(() -> {
            new CopyChecks(context, copySize).between(source, destination);
            needs.add(source.texture());
            needs.add(destination.texture());
            addUnless(
                    copySize.isEmpty(),
                    new Command.CopyTextureToTexture(context.origin(), source, destination, copySize));
        });
    }

    public void resolveQuerySet(
            GpuQuerySet querySet, long firstQuery, long queryCount, GpuBuffer destination, long destinationOffset) {
        encode(() -> {
            querySet.checkUsableWith(context);
            querySet.checkRange(firstQuery, queryCount);
            Bytes.checkAligned("The destinationOffset", destinationOffset, 256);
            use(destination, BufferUsage.QUERY_RESOLVE, destinationOffset, queryCount * QUERY_BYTES);
            needs.add(querySet);
            addUnless(
                    queryCount == 0,
                    new Command.ResolveQuerySet(
                            context.origin(),
                            querySet,
                            (int) firstQuery,
                            (int) queryCount,
                            destination,
                            destinationOffset));
        });
    }

    public GpuCommandBuffer finish(String label) {
        return new GpuCommandBuffer(context, label, this);
    }

    List<Command> commands() {
        return commands;
    }

    SubmitNeeds needs() {
        return needs;
    }

    /// Locks the encoder for a pass, and runs the checks of the pass's descriptor.
    void beginPass(Encoder pass, @Nullable PassTimestampWrites timestamps, Runnable checks) {
        accepts();
        if (hasEnded() || openPass() != null) {
            pass.fail(EncoderRule.ENCODER_ENDED.broken(this));
            return;
        }
        setOpenPass(pass);
        pass.attempt(() -> {
            checks.run();
            if (timestamps != null) {
                checkTimestamps(timestamps);
            }
        });
    }

    /// Unlocks the encoder, and takes the pass's command or its mistake.
    void endPass(Encoder pass, Supplier<Command> result) {
        if (pass.hasEnded() || hasEnded()) {
            context.report(EncoderRule.ENCODER_ENDED.broken(pass.hasEnded() ? pass : this));
            return;
        }
        if (openPass() == pass) {
            setOpenPass(null);
        }
        attempt(() -> {
            pass.conclude();
            commands.add(result.get());
        });
    }

    private void checkTimestamps(PassTimestampWrites writes) {
        context.checkFeature("A timestamp write", FeatureName.TIMESTAMP_QUERY);
        writes.querySet().checkUse(context, QueryType.TIMESTAMP);
        Long beginning = writes.beginningOfPassWriteIndex();
        Long end = writes.endOfPassWriteIndex();
        if (Objects.equals(beginning, end)) {
            throw QueryRule.TIMESTAMP_INDICES.broken(beginning, end);
        }
        writes.querySet().checkRange(Math.max(requireNonNullElse(beginning, 0L), requireNonNullElse(end, 0L)), 1);
        needs.add(writes.querySet());
    }

    private void use(GpuBuffer buffer, long usage, long offset, long size) {
        buffer.checkUse(context, usage, offset, size);
        Bytes.checkAligned("The size", size, 4);
        Bytes.checkAligned("The offset", offset, 4);
        needs.add(buffer);
    }

    private void addUnless(boolean isEmpty, Command command) {
        if (!isEmpty) {
            commands.add(command);
        }
    }
}
