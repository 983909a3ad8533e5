package bundlescope.vulkan.queue;

import static org.lwjgl.vulkan.VK10.*;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkMemoryBarrier;

/// Puts a barrier between two commands only where one writes what the other uses.
///
/// Images stay in the general layout, so one global memory barrier settles every hazard. The commands between two
/// barriers form an epoch, and a resource remembers the last epochs in which it was used and written. Before each
/// command, declare what it reads and writes, then call [#commit].
public final class Barriers {
    private static final VkMemoryBarrier.Buffer ON_DEVICE =
            afterWrites(VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT);
    private static final VkMemoryBarrier.Buffer TO_HOST = afterWrites(VK_ACCESS_HOST_READ_BIT);

    private final Timeline timeline;
    private final List<Tracked> reads = new ArrayList<>();
    private final List<Tracked> writes = new ArrayList<>();
    private long epoch = 1;
    private long lastCommand;
    private long lastUndeclared;
    private boolean hasHazard;

    Barriers(Timeline timeline) {
        this.timeline = timeline;
    }

    private static VkMemoryBarrier.Buffer afterWrites(int access) {
        return VkMemoryBarrier.create(1)
                .sType$Default()
                .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
                .dstAccessMask(access);
    }

    public Barriers read(Tracked resource) {
        hasHazard |= resource.lastWrite == epoch;
        reads.add(resource);
        return this;
    }

    public Barriers write(Tracked resource) {
        hasHazard |= resource.lastUse == epoch;
        writes.add(resource);
        return this;
    }

    /// Records a barrier if what was declared needs one, and returns the command buffer to go on with.
    public VkCommandBuffer commit() {
        VkCommandBuffer commands = timeline.commands();
        // Opening a batch may have found the GPU idle, which ends the epoch.
        if (lastCommand == epoch && (hasHazard || lastUndeclared == epoch)) {
            record(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, ON_DEVICE);
            epoch++;
        }
        for (int i = 0; i < reads.size(); i++) {
            reads.get(i).lastUse = epoch;
        }
        for (int i = 0; i < writes.size(); i++) {
            writes.get(i).lastUse = epoch;
            writes.get(i).lastWrite = epoch;
        }
        reads.clear();
        writes.clear();
        hasHazard = false;
        lastCommand = epoch;
        return commands;
    }

    /// Like [#commit], for a command with too many resources to declare: it gets an epoch to itself.
    public VkCommandBuffer commitUndeclared() {
        hasHazard = true;
        VkCommandBuffer commands = commit();
        lastUndeclared = epoch;
        return commands;
    }

    /// Makes all writes so far visible to the CPU once the batch is done.
    public void publishToHost() {
        record(timeline.commands(), VK_PIPELINE_STAGE_HOST_BIT, TO_HOST);
    }

    /// Everything recorded is known to have finished, so nothing can clash with it.
    void forget() {
        epoch++;
    }

    private static void record(VkCommandBuffer commands, int nextStage, VkMemoryBarrier.Buffer barrier) {
        nvkCmdPipelineBarrier(
                commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, nextStage, 0, 1, barrier.address(), 0, 0, 0, 0);
    }
}
