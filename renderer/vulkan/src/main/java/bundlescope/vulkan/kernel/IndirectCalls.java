package bundlescope.vulkan.kernel;

import bundlescope.vulkan.kernel.ArgumentSlots.Span;
import bundlescope.vulkan.resource.BufferHandle;
import bundlescope.webgpu.command.Dispatch;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommands;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Indirect draws or dispatches, in the order in which they will be recorded, and the spans that hold their arguments.
public final class IndirectCalls {
    private static final int DISPATCH_WORDS = 3;

    /// Unused bytes that are copied along to keep two calls in one span.
    private static final int MAX_GAP = 64;

    private final List<Span> closedSpans = new ArrayList<>();

    /// For each call: the word among the copies at which its arguments stand, their number, and its limit.
    private int[] checks = {};

    private int length;
    private @Nullable BufferHandle spanBuffer;
    private long spanOffset;
    private long spanSize;
    private long spanPlace;

    public static IndirectCalls of(Dispatch.Indirect dispatch, int maxWorkgroups) {
        var one = new IndirectCalls();
        one.add(BufferHandle.of(dispatch.buffer()), dispatch.offset(), DISPATCH_WORDS, maxWorkgroups);
        return one;
    }

    /// Adds the indirect draws among the commands from `from` up to `to`.
    public void add(RenderCommands list, int from, int to) {
        int boundIndices = 0;
        for (int i = from; i < to && list.indirectDraws() > 0; i++) {
            RenderCommand command = list.commands()[i];
            if (command instanceof RenderCommand.SetIndexBuffer bind) {
                boundIndices = (int) (bind.size() / bind.format().bytes());
            } else if (command instanceof RenderCommand.DrawIndirect draw) {
                add(BufferHandle.of(draw.buffer()), draw.offset(), draw.argumentBytes() / Integer.BYTES, boundIndices);
            }
        }
    }

    public void add(RenderCommands list) {
        add(list, 0, list.commands().length);
    }

    /// @param limit the number of bound indices, or the most workgroups in a dimension
    private void add(BufferHandle buffer, long offset, int words, int limit) {
        if (buffer != spanBuffer || offset < spanOffset || offset > spanOffset + spanSize + MAX_GAP) {
            addOpenSpan(closedSpans);
            spanPlace += spanSize;
            spanBuffer = buffer;
            spanOffset = offset;
            spanSize = 0;
        }
        spanSize = Math.max(spanSize, offset - spanOffset + (long) words * Integer.BYTES);
        if (length == checks.length) {
            checks = Arrays.copyOf(checks, 2 * length + ArgumentSlots.CHECK_WORDS);
        }
        checks[length++] = (int) ((spanPlace + offset - spanOffset) / Integer.BYTES);
        checks[length++] = words;
        checks[length++] = limit;
    }

    private void addOpenSpan(List<Span> spans) {
        if (spanBuffer != null) {
            spans.add(new Span(spanBuffer, spanOffset, spanSize, spanPlace));
        }
    }

    int count() {
        return length / ArgumentSlots.CHECK_WORDS;
    }

    long copiedBytes() {
        return spanPlace + spanSize;
    }

    List<Span> spans() {
        List<Span> spans = new ArrayList<>(closedSpans);
        addOpenSpan(spans);
        return spans;
    }

    /// The checks as the kernel reads them, with places counted from the start of the scratch buffer.
    int[] table() {
        int[] table = Arrays.copyOf(checks, length);
        int firstCopy = (int) (ArgumentSlots.copiesOffset(count()) / Integer.BYTES);
        for (int i = 0; i < length; i += ArgumentSlots.CHECK_WORDS) {
            table[i] += firstCopy;
        }
        return table;
    }
}
