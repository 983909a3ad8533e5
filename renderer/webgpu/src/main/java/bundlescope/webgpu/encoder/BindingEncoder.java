package bundlescope.webgpu.encoder;

import bundlescope.webgpu.binding.GpuBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetImmediates;
import bundlescope.webgpu.core.Bytes;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.diagnostic.ErrorType;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.resource.BufferRule;
import bundlescope.webgpu.type.Limit;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// The calls that passes of both kinds and bundles have for bind groups and immediates.
public abstract class BindingEncoder extends Encoder {
    private static final int[] NO_OFFSETS = {};

    BindingEncoder(DeviceContext context, String kind, String label) {
        super(context, kind, label);
    }

    public final void setBindGroup(long index, @Nullable GpuBindGroup bindGroup) {
        setBindGroup(index, bindGroup, NO_OFFSETS);
    }

    /// The offsets are unsigned. The encoder keeps the array, so it must not change afterwards.
    public final void setBindGroup(long index, @Nullable GpuBindGroup bindGroup, int[] dynamicOffsets) {
        if (accepts()) {
            try {
                add(new SetBindGroup(context.origin(), (int) index, bindGroup, dynamicOffsets));
            } catch (Violation violation) {
                fail(violation);
            }
        }
    }

    /// Copies a slice of `dynamicOffsetsData`.
    public final void setBindGroup(
            long index, @Nullable GpuBindGroup bindGroup, int[] dynamicOffsetsData, long start, long length) {
        if (start + length > dynamicOffsetsData.length) {
            throw context.exception(
                    ErrorType.RANGE_ERROR, BufferRule.DATA_RANGE.broken(length, start, dynamicOffsetsData.length));
        }
        setBindGroup(index, bindGroup, Arrays.copyOfRange(dynamicOffsetsData, (int) start, (int) (start + length)));
    }

    /// As with a typed array whose elements have `elementBytes`, which `dataOffset` and `dataSize` count.
    public final void setImmediates(
            long rangeOffset, MemorySegment data, int elementBytes, long dataOffset, long dataSize) {
        MemorySegment bytes = Bytes.slice(context, data, elementBytes, dataOffset, dataSize);
        if (accepts()) {
            try {
                add(new SetImmediates(context.origin(), (int) rangeOffset, bytes.toArray(ValueLayout.JAVA_BYTE)));
            } catch (Violation violation) {
                fail(violation);
            }
        }
    }

    final void add(SetBindGroup command) {
        context.checkIndex("The group's index", Integer.toUnsignedLong(command.index()), Limit.MAX_BIND_GROUPS);
        GpuBindGroup group = command.group();
        if (group != null) {
            group.checkUsableWith(context);
            group.checkDynamicOffsets(command.dynamicOffsets());
        } else if (command.dynamicOffsets().length > 0) {
            throw DrawRule.DYNAMIC_OFFSET_COUNT.broken("a null group", 0, command.dynamicOffsets().length);
        }
        record(command);
    }

    final void add(SetImmediates command) {
        long offset = Integer.toUnsignedLong(command.offset());
        Bytes.checkAligned("The rangeOffset", offset, 4);
        context.checkLimit("The end of the immediates", offset + command.data().length, Limit.MAX_IMMEDIATE_SIZE);
        record(command);
    }

    abstract void record(SetBindGroup command);

    abstract void record(SetImmediates command);
}
