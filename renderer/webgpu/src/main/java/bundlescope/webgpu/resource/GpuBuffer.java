package bundlescope.webgpu.resource;

import bundlescope.webgpu.core.Bytes;
import bundlescope.webgpu.core.Destroyable;
import bundlescope.webgpu.core.DeviceContext;
import bundlescope.webgpu.descriptor.BindingResource;
import bundlescope.webgpu.descriptor.BufferDescriptor;
import bundlescope.webgpu.diagnostic.ErrorType;
import bundlescope.webgpu.diagnostic.Rule;
import bundlescope.webgpu.diagnostic.Violation;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.FlagNames;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.MapMode;
import bundlescope.webgpu.usage.Access;
import bundlescope.webgpu.usage.ResourceUses;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/// A block of GPU memory.
public final class GpuBuffer extends Destroyable implements BindingResource {
    private final long size;
    private final long usage;
    private final ResourceUses asVertices = ResourceUses.of(this, Access.VERTEX);
    private final ResourceUses asIndices = ResourceUses.of(this, Access.INDEX);
    private final ResourceUses asArguments = ResourceUses.of(this, Access.INDIRECT);
    private @Nullable Mapping mapping;

    public GpuBuffer(DeviceContext context, BufferDescriptor descriptor) {
        super(context, "buffer", descriptor.label());
        size = descriptor.size();
        usage = descriptor.usage();
        if (descriptor.mappedAtCreation()) {
            mapping = mappingAtCreation();
        }
        initialize(this::checkDescriptor);
    }

    public long size() {
        return size;
    }

    public long usage() {
        return usage;
    }

    public boolean isMapped() {
        return mapping != null;
    }

    /// Maps a range, having waited for the work that uses the buffer.
    public void mapAsync(long mode, long offset, long size) {
        long length = sizeFrom(offset, size);
        try {
            checkMap(mode, offset, length);
        } catch (Violation violation) {
            context.report(violation);
            throw context.exception(ErrorType.OPERATION_ERROR, violation);
        }
        if (context.isDestroyed()) {
            throw context.exception(ErrorType.ABORT_ERROR, BufferRule.BUFFER_DESTROYED.broken(this));
        }
        mapping = new Mapping(context.origin(), offset, offset + length, mode == MapMode.WRITE, false);
        context.countWithdrawal();
    }

    /// A copy of mapped bytes. If the mapping is for writing, [#unmap] takes the changes to the buffer.
    public MemorySegment getMappedRange(long offset, long size) {
        try {
            if (mapping == null || context.isDestroyed()) {
                throw BufferRule.BUFFER_NOT_MAPPED.broken(this);
            }
            MemorySegment bytes = mapping.take(offset, sizeFrom(offset, size));
            if (!mapping.isFresh() && bytes.byteSize() > 0) {
                context.backend().readBuffer(this, offset, bytes);
            }
            return bytes;
        } catch (Violation violation) {
            throw context.exception(ErrorType.OPERATION_ERROR, violation);
        }
    }

    public void unmap() {
        Mapping ended = mapping;
        mapping = null;
        if (ended != null && isValid() && !context.isDestroyed()) {
            ended.forEachWritten((offset, bytes) -> context.backend().writeBuffer(this, offset, bytes));
        }
    }

    public void destroy() {
        mapping = null;
        free();
    }

    /// The size, or if that was left out, what lies after the offset.
    public long sizeFrom(long offset, long size) {
        return size == Bytes.UNSET ? Math.max(0, this.size - offset) : size;
    }

    /// Throws unless that device can use this range for that purpose.
    public void checkUse(DeviceContext user, long neededUsage, long offset, long length) {
        checkUsableWith(user);
        if ((usage & neededUsage) == 0) {
            throw BufferRule.BUFFER_USAGE_MISSING.broken(
                    this, BufferUsage.NAMES.describe(neededUsage), BufferUsage.NAMES.describe(usage));
        }
        if ((offset | length) < 0 || length > size - offset) {
            throw BufferRule.BUFFER_RANGE.broken(length, offset, this, size);
        }
    }

    @Override
    public void checkAvailable() {
        super.checkAvailable();
        if (mapping != null) {
            throw BufferRule.BUFFER_MAPPED.broken(this).causedBy(mapping.origin());
        }
    }

    public ResourceUses asVertices() {
        return asVertices;
    }

    public ResourceUses asIndices() {
        return asIndices;
    }

    public ResourceUses asArguments() {
        return asArguments;
    }

    @Override
    protected Rule destroyedRule() {
        return BufferRule.BUFFER_DESTROYED;
    }

    private Mapping mappingAtCreation() {
        try {
            Bytes.checkAligned("The size of a buffer that is mapped at creation", size, 4);
            Mapping.checkFits(size);
        } catch (Violation violation) {
            throw context.exception(ErrorType.RANGE_ERROR, violation);
        }
        return new Mapping(context.origin(), 0, size, true, true);
    }

    private void checkDescriptor() {
        if (usage == 0 || (usage & ~BufferUsage.NAMES.all()) != 0) {
            throw BufferRule.BUFFER_USAGE_INVALID.broken(BufferUsage.NAMES.describe(usage));
        }
        checkMapUsage(BufferUsage.MAP_READ, BufferUsage.COPY_DST);
        checkMapUsage(BufferUsage.MAP_WRITE, BufferUsage.COPY_SRC);
        context.checkLimit("The buffer's size", size, Limit.MAX_BUFFER_SIZE);
    }

    private void checkMapUsage(long map, long copy) {
        if ((usage & map) != 0 && (usage & ~(map | copy)) != 0) {
            FlagNames names = BufferUsage.NAMES;
            throw BufferRule.BUFFER_MAP_USAGE.broken(names.describe(map), names.describe(copy), names.describe(usage));
        }
    }

    private void checkMap(long mode, long offset, long length) {
        checkUsableWith(context);
        checkAvailable();
        if (mode != MapMode.READ && mode != MapMode.WRITE) {
            throw BufferRule.MAP_MODE.broken(MapMode.NAMES.describe(mode));
        }
        Mapping.checkAligned(offset, length);
        checkUse(context, mode == MapMode.READ ? BufferUsage.MAP_READ : BufferUsage.MAP_WRITE, offset, length);
    }
}
