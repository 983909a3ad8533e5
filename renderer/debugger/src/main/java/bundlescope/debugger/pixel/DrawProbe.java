package bundlescope.debugger.pixel;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.frame.CapturedFrame;
import bundlescope.debugger.frame.Event;
import bundlescope.debugger.frame.PassState;
import bundlescope.debugger.frame.Passes;
import bundlescope.debugger.frame.Scratch;
import bundlescope.debugger.frame.Variants;
import bundlescope.scene.run.Run;
import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.BeginOcclusionQuery;
import bundlescope.webgpu.command.RenderCommand.EndOcclusionQuery;
import bundlescope.webgpu.command.RenderCommand.SetPipeline;
import bundlescope.webgpu.command.RenderCommand.SetScissorRect;
import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.descriptor.BufferDescriptor;
import bundlescope.webgpu.descriptor.QuerySetDescriptor;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.resource.GpuQuerySet;
import bundlescope.webgpu.type.BufferUsage;
import bundlescope.webgpu.type.QueryType;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/// Runs draws of a pass under occlusion queries, on the pass's own attachments as the device holds them now.
public final class DrawProbe {
    private static final int QUERY_BYTES = 8;

    private final CapturedFrame frame;
    private final Variants variants;
    private final GpuQuerySet queries;
    private final GpuBuffer results;

    private DrawProbe(CapturedFrame frame) {
        this.frame = frame;
        variants = Variants.of(frame);
        queries = Scratch.valid(frame.device()
                .createQuerySet(new QuerySetDescriptor("probe", QueryType.OCCLUSION, GpuQuerySet.MOST_QUERIES)));
        results = Scratch.valid(frame.device()
                .createBuffer(new BufferDescriptor(
                        "probe", (long) GpuQuerySet.MOST_QUERIES * QUERY_BYTES, BufferUsage.QUERY_RESOLVE)));
    }

    static DrawProbe of(CapturedFrame frame) {
        return frame.tool(DrawProbe.class, DrawProbe::new);
    }

    /// Why the draw at an event leaves no pixel, or empty if it leaves some.
    public static Optional<String> whyNoPixel(CapturedFrame frame, int index) {
        var draw = (Event.InPass) frame.events().get(index);
        PassState state = PassState.after(frame, index);
        RenderTargets targets = draw.pass().targets();
        frame.playTo(index - 1);
        Outcome outcome =
                of(frame).draw(draw, state, new SetScissorRect(Run.NO_STEP, 0, 0, targets.width(), targets.height()));
        if (outcome != Outcome.DRAWN) {
            return Optional.of(outcome.reason());
        }
        GpuRenderPipeline pipeline = requireNonNull(state.pipeline()).pipeline();
        boolean writesColor =
                pipeline.colorTargets().stream().anyMatch(target -> target != null && target.writeMask() != 0);
        return writesColor || pipeline.writesDepth() || pipeline.writesStencil()
                ? Optional.empty()
                : Optional.of("It passes every test, but its pipeline writes no colour, depth or stencil.");
    }

    /// Carries out a draw within an area, and says how far its furthest fragment there came.
    Outcome draw(Event.InPass draw, PassState state, SetScissorRect area) {
        SetPipeline pipeline = requireNonNull(state.pipeline());
        SetScissorRect scissored = intersection(area, state.scissor());
        // One trial for each outcome but the last: the first that lets nothing through names it.
        List<List<RenderCommand>> trials = List.of(
                List.of(area, variants.swap(pipeline, Variants.Kind.COVERING)),
                List.of(variants.swap(pipeline, Variants.Kind.FACING)),
                List.of(scissored),
                List.of(variants.swap(pipeline, Variants.Kind.SHADED)),
                List.of(variants.swap(pipeline, Variants.Kind.STENCILLED)),
                List.of(pipeline));
        List<RenderCommand> commands = state.setup();
        for (int trial = 0; trial < trials.size(); trial++) {
            commands.addAll(trials.get(trial));
            commands.addAll(List.of(
                    new BeginOcclusionQuery(Run.NO_STEP, trial), draw.command(), new EndOcclusionQuery(Run.NO_STEP)));
        }
        frame.markAltered();
        BitSet passed = run(draw.pass(), commands, trials.size());
        return passed.get(trials.size() - 1) ? Outcome.DRAWN : Outcome.values()[passed.nextClearBit(0)];
    }

    /// Which of some groups of a pass's draws cover an area, whatever their culling, scissor and tests. It changes
    /// nothing.
    ///
    /// @param groups each a run of draws, as indices of events; ascending, and no more than a query set holds
    BitSet covering(Event.PassBegin begin, List<List<Integer>> groups, SetScissorRect area) {
        var state = new PassState(begin.pass(), frame.device().limits());
        List<RenderCommand> commands = new ArrayList<>(List.of(area));
        int next = begin.begin();
        for (int query = 0; query < groups.size(); query++) {
            List<Integer> draws = groups.get(query);
            frame.events().subList(next, draws.getFirst()).forEach(state::apply);
            state.setup().forEach(command -> addCovering(commands, command));
            commands.add(new BeginOcclusionQuery(Run.NO_STEP, query));
            next = draws.getLast() + 1;
            for (Event event : frame.events().subList(draws.getFirst(), next)) {
                state.apply(event);
                if (event instanceof Event.InPass step) {
                    addCovering(commands, step.command());
                }
            }
            commands.add(new EndOcclusionQuery(Run.NO_STEP));
        }
        return run(begin.pass(), commands, groups.size());
    }

    private void addCovering(List<RenderCommand> commands, RenderCommand command) {
        if (Passes.isPlain(command) && !(command instanceof SetScissorRect)) {
            commands.add(variants.swap(command, Variants.Kind.COVERING));
        }
    }

    private BitSet run(Command.RenderPass pass, List<RenderCommand> commands, int count) {
        frame.backend()
                .submit(List.of(
                        Passes.rebuilt(pass, Passes.resumed(pass.targets()), queries, commands),
                        new Command.ResolveQuerySet(Run.NO_STEP, queries, 0, count, results, 0)));
        long[] samples = new long[count];
        frame.backend().readBuffer(results, 0, MemorySegment.ofArray(samples));
        var passed = new BitSet();
        for (int query = 0; query < count; query++) {
            passed.set(query, samples[query] != 0);
        }
        return passed;
    }

    private static SetScissorRect intersection(SetScissorRect a, SetScissorRect b) {
        int x = Math.max(a.x(), b.x());
        int y = Math.max(a.y(), b.y());
        int width = Math.min(a.x() + a.width(), b.x() + b.width()) - x;
        int height = Math.min(a.y() + a.height(), b.y() + b.height()) - y;
        return width > 0 && height > 0
                ? new SetScissorRect(Run.NO_STEP, x, y, width, height)
                : new SetScissorRect(Run.NO_STEP, 0, 0, 0, 0);
    }
}
