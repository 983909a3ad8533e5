package bundlescope.debugger.trace;

import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.resource.GpuBuffer;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A write from the CPU: `writeBuffer`, `writeTexture`, or the `unmap` of a range that was mapped for writing.
///
/// @param source the call that has its bytes: for an `unmap`, the last `getMappedRange`
/// @param data a copy of its bytes, if they were few enough to keep
public record Upload(
        int origin,
        int source,
        int frame,
        GpuObject resource,
        List<Span> spans,
        @Nullable MemorySegment data) {
    public boolean mapped() {
        return source != origin;
    }

    /// Whether both are known to put the same bytes on a span that both write.
    public boolean agreesWith(Upload other, Span span) {
        if (data == null || other.data == null) {
            return false;
        }
        if (resource instanceof GpuBuffer) {
            return bytesAt(data, span).mismatch(other.bytesAt(other.data, span)) < 0;
        }
        return spans.equals(other.spans) && data.mismatch(other.data) < 0;
    }

    private MemorySegment bytesAt(MemorySegment all, Span span) {
        return all.asSlice(span.start() - spans.getFirst().start(), span.end() - span.start());
    }
}
