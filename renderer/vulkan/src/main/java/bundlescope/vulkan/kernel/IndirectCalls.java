package bundlescope.vulkan.kernel;

import bundlescope.vulkan.resource.BufferHandle;
import bundlescope.webgpu.command.Dispatch;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommands;
import java.util.ArrayList;
import java.util.List;

/// Indirect draws or dispatches, in the order in which they will be recorded.
public final class IndirectCalls {
    private static final int DISPATCH_WORDS = 3;

    /// @param limit the number of bound indices, or the most workgroups in a dimension
    record Call(BufferHandle buffer, long offset, int words, int limit) {}

    private final List<Call> calls = new ArrayList<>();

    public static IndirectCalls of(Dispatch.Indirect dispatch, int maxWorkgroups) {
        var one = new IndirectCalls();
        one.calls.add(new Call(BufferHandle.of(dispatch.buffer()), dispatch.offset(), DISPATCH_WORDS, maxWorkgroups));
        return one;
    }

    /// Adds the indirect draws among the commands from `from` up to `to`.
    public void add(RenderCommands list, int from, int to) {
        int boundIndices = 0;
        for (int i = from; i < to && list.indirectDraws() > 0; i++) {
            switch (list.commands()[i]) {
                case RenderCommand.SetIndexBuffer bind ->
                    boundIndices = (int) (bind.size() / bind.format().bytes());
                case RenderCommand.DrawIndirect draw ->
                    calls.add(new Call(
                            BufferHandle.of(draw.buffer()),
                            draw.offset(),
                            draw.argumentBytes() / Integer.BYTES,
                            boundIndices));
                default -> {}
            }
        }
    }

    public void add(RenderCommands list) {
        add(list, 0, list.commands().length);
    }

    List<Call> calls() {
        return calls;
    }
}
