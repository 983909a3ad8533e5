package bundlescope.vulkan.pass;

import static org.lwjgl.vulkan.VK10.vkCmdExecuteCommands;

import bundlescope.vulkan.bundle.BundleRun;
import bundlescope.vulkan.bundle.PassPlanner;
import bundlescope.vulkan.bundle.Piece;
import bundlescope.vulkan.bundle.Recording;
import bundlescope.vulkan.device.Gpu;
import bundlescope.vulkan.kernel.ArgumentSlots;
import bundlescope.vulkan.kernel.IndirectCalls;
import bundlescope.vulkan.kernel.IndirectChecks;
import bundlescope.vulkan.queue.Timeline;
import bundlescope.vulkan.record.DrawRecorder;
import bundlescope.vulkan.record.InheritedState;
import bundlescope.vulkan.record.Secondaries;
import bundlescope.vulkan.resource.Formats;
import bundlescope.vulkan.resource.TargetFormats;
import bundlescope.vulkan.resource.ViewHandle;
import bundlescope.vulkan.transfer.Zeroing;
import bundlescope.webgpu.command.Command.RenderPass;
import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/// Records render passes.
///
/// Vulkan allows no clear, copy, dispatch or barrier inside a pass, so all of those come first. And a pass is
/// either all inline or all secondaries: beside a kept secondary, the other pieces go into throw-away ones.
public final class RenderPasses {
    private final Timeline timeline;
    private final Gpu gpu;
    private final Formats formats;
    private final Zeroing zeroing;
    private final Queries queries;
    private final IndirectChecks indirect;
    private final PassPlanner planner;
    private final AttachmentContents attachments;
    private final DrawRecorder draws;

    public RenderPasses(
            Timeline timeline,
            Formats formats,
            Zeroing zeroing,
            Queries queries,
            IndirectChecks indirect,
            PassPlanner planner,
            DrawRecorder draws) {
        this.timeline = timeline;
        this.formats = formats;
        this.zeroing = zeroing;
        this.queries = queries;
        this.indirect = indirect;
        this.planner = planner;
        this.draws = draws;
        gpu = timeline.gpu();
        attachments = new AttachmentContents(zeroing);
    }

    public void record(RenderPass pass) {
        attachments.beforePass(pass.targets());
        if (UseBarriers.areMany(pass.uses())) {
            zeroing.clearSmallBuffers();
        }
        zeroing.beforeUse(pass.uses());
        List<Piece> plan = planner.plan(pass);
        draws.use(checkIndirectArguments(pass, plan), queries.resetOcclusionQueries(pass));
        VkCommandBuffer commands = UseBarriers.commit(timeline.barriers(), pass.uses());
        queries.stampBeginning(pass.timestampWrites());

        boolean inSecondaries = nextKept(plan, 0) < plan.size();
        Rendering.begin(gpu, commands, pass.targets(), inSecondaries);
        if (inSecondaries) {
            executeSecondaries(commands, pass, plan);
        } else {
            writeOut(commands, pass, plan);
        }
        gpu.endRendering(commands);

        queries.stampEnd(pass.timestampWrites());
        attachments.afterPass(pass.targets());
        zeroDiscardedSlices(pass.targets());
    }

    /// Checks the arguments of all its indirect draws, and returns the slots of those that are written out.
    private @Nullable ArgumentSlots checkIndirectArguments(RenderPass pass, List<Piece> plan) {
        List<ArgumentSlots> all = new ArrayList<>();
        IndirectCalls calls = new IndirectCalls();
        for (Piece piece : plan) {
            switch (piece) {
                case Piece.Own own -> calls.add(pass.commands(), own.from(), own.to());
                case Piece.Replayed replayed -> {
                    for (GpuRenderBundle bundle : replayed.run().bundles()) {
                        calls.add(bundle.commands());
                    }
                }
                case Piece.Kept(var _, Recording recording) -> {
                    if (recording.slots() != null && !all.contains(recording.slots())) {
                        all.add(recording.slots());
                    }
                }
            }
        }
        ArgumentSlots writtenOut = indirect.allocateForOnce(calls);
        if (writtenOut != null) {
            all.add(writtenOut);
        }
        if (!all.isEmpty()) {
            indirect.check(all);
            all.forEach(slots -> timeline.barriers().read(slots.scratch()));
        }
        return writtenOut;
    }

    private void executeSecondaries(VkCommandBuffer commands, RenderPass pass, List<Piece> plan) {
        int next = 0;
        while (next < plan.size()) {
            if (plan.get(next) instanceof Piece.Kept(var _, Recording recording)) {
                vkCmdExecuteCommands(commands, recording.secondary());
                next++;
            } else {
                int end = nextKept(plan, next);
                VkCommandBuffer secondary = timeline.throwAwaySecondary();
                Secondaries.begin(secondary, TargetFormats.of(pass.targets().layout(), formats), false);
                writeOut(secondary, pass, plan.subList(next, end));
                Secondaries.end(secondary);
                vkCmdExecuteCommands(commands, secondary);
                next = end;
            }
        }
    }

    private static int nextKept(List<Piece> plan, int from) {
        int index = from;
        while (index < plan.size() && !(plan.get(index) instanceof Piece.Kept)) {
            index++;
        }
        return index;
    }

    private void writeOut(VkCommandBuffer commands, RenderPass pass, List<Piece> pieces) {
        draws.begin(commands);
        for (Piece piece : pieces) {
            if (piece instanceof Piece.Own(int from, int to, InheritedState state)) {
                draws.inherit(state);
                draws.record(pass.commands().commands(), from, to);
            } else if (piece instanceof Piece.Replayed(BundleRun run, var _)) {
                draws.inherit(run.state());
                for (GpuRenderBundle bundle : run.bundles()) {
                    draws.record(bundle.commands().commands());
                }
            }
        }
        draws.end();
    }

    private void zeroDiscardedSlices(RenderTargets targets) {
        for (RenderTargets.ColorTarget color : targets.colors()) {
            if (color != null && AttachmentContents.discardsSlice(color)) {
                Rendering.zero(
                        gpu,
                        timeline.barriers()
                                .write(ViewHandle.of(color.view()).texture())
                                .commit(),
                        targets,
                        color);
            }
        }
    }
}
