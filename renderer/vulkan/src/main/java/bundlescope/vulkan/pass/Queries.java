package bundlescope.vulkan.pass;

import static org.lwjgl.vulkan.VK10.*;

import bundlescope.vulkan.kernel.Kernels;
import bundlescope.vulkan.kernel.Scratch;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.vulkan.resource.BufferHandle;
import bundlescope.vulkan.resource.QuerySetHandle;
import bundlescope.vulkan.transfer.Copies;
import bundlescope.vulkan.transfer.Zeroing;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.descriptor.PassTimestampWrites;
import bundlescope.webgpu.type.QueryType;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/// Resets, writes and resolves queries. All of it happens outside Vulkan's passes.
public final class Queries {
    private interface RunAction {
        void accept(int from, int to);
    }

    private final Timeline timeline;
    private final Zeroing zeroing;
    private final Kernels kernels;

    public Queries(Timeline timeline, Zeroing zeroing, Kernels kernels) {
        this.timeline = timeline;
        this.zeroing = zeroing;
        this.kernels = kernels;
    }

    void stampBeginning(@Nullable PassTimestampWrites writes) {
        if (writes != null) {
            stamp(writes, writes.beginningOfPassWriteIndex());
        }
    }

    void stampEnd(@Nullable PassTimestampWrites writes) {
        if (writes != null) {
            stamp(writes, writes.endOfPassWriteIndex());
        }
    }

    private void stamp(PassTimestampWrites writes, @Nullable Long index) {
        if (index != null) {
            QuerySetHandle set = QuerySetHandle.of(writes.querySet());
            set.written().set(index.intValue());
            vkCmdResetQueryPool(timeline.commands(), set.vk(), index.intValue(), 1);
            vkCmdWriteTimestamp(timeline.commands(), VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, set.vk(), index.intValue());
        }
    }

    /// Resets the occlusion queries that a pass will write, and returns their `VkQueryPool`.
    long resetOcclusionQueries(Command.RenderPass pass) {
        if (pass.occlusionQuerySet() == null || pass.commands().queries() == 0) {
            return VK_NULL_HANDLE;
        }
        BitSet used = new BitSet();
        for (RenderCommand command : pass.commands().commands()) {
            if (command instanceof RenderCommand.BeginOcclusionQuery query) {
                used.set(query.queryIndex());
            }
        }
        QuerySetHandle set = QuerySetHandle.of(pass.occlusionQuerySet());
        set.written().or(used);
        forEachRun(used, (from, to) -> vkCmdResetQueryPool(timeline.commands(), set.vk(), from, to - from));
        return set.vk();
    }

    public void resolve(Command.ResolveQuerySet resolve) {
        long bytes = (long) resolve.queryCount() * Long.BYTES;
        if (bytes == 0) {
            return;
        }
        BufferHandle destination = BufferHandle.of(resolve.destination());
        zeroing.beforeWrite(destination, resolve.destinationOffset(), bytes);
        float nanosPerTick = timeline.gpu().physical().limits().timestampPeriod();
        if (resolve.querySet().type() == QueryType.OCCLUSION || nanosPerTick == 1) {
            copyResults(
                    timeline.barriers().write(destination).commit(),
                    resolve,
                    destination.vk(),
                    resolve.destinationOffset());
            return;
        }
        Scratch scratch = kernels.newScratch(bytes);
        copyResults(timeline.barriers().write(scratch).commit(), resolve, scratch.vk(), 0);
        kernels.ticksToNanoseconds(scratch, resolve.queryCount(), nanosPerTick);
        VkCommandBuffer commands =
                timeline.barriers().read(scratch).write(destination).commit();
        Copies.copyBytes(commands, scratch.vk(), 0, destination.vk(), resolve.destinationOffset(), bytes);
        timeline.freeLater(scratch, bytes);
    }

    /// A query that was never written resolves to 0, where Vulkan would wait for it for ever.
    private static void copyResults(
            VkCommandBuffer commands, Command.ResolveQuerySet resolve, long buffer, long offset) {
        QuerySetHandle set = QuerySetHandle.of(resolve.querySet());
        int first = resolve.firstQuery();
        BitSet queries = set.written().get(first, first + resolve.queryCount());
        forEachRun(
                queries,
                (from, to) -> vkCmdCopyQueryPoolResults(
                        commands,
                        set.vk(),
                        first + from,
                        to - from,
                        buffer,
                        offset + (long) from * Long.BYTES,
                        Long.BYTES,
                        VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT));
        queries.flip(0, resolve.queryCount());
        forEachRun(
                queries,
                (from, to) -> Zeroing.fill(
                        commands, buffer, offset + (long) from * Long.BYTES, (long) (to - from) * Long.BYTES));
    }

    private static void forEachRun(BitSet bits, RunAction action) {
        int from = bits.nextSetBit(0);
        while (from >= 0) {
            int to = bits.nextClearBit(from);
            action.accept(from, to);
            from = bits.nextSetBit(to);
        }
    }
}
