package bundlescope.debugger.frame;

import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.BeginOcclusionQuery;
import bundlescope.webgpu.command.RenderCommand.EndOcclusionQuery;
import bundlescope.webgpu.command.RenderCommand.ExecuteBundles;
import bundlescope.webgpu.command.RenderCommand.SetBindGroup;
import bundlescope.webgpu.command.RenderCommand.SetBlendConstant;
import bundlescope.webgpu.command.RenderCommand.SetImmediates;
import bundlescope.webgpu.command.RenderCommand.SetIndexBuffer;
import bundlescope.webgpu.command.RenderCommand.SetPipeline;
import bundlescope.webgpu.command.RenderCommand.SetScissorRect;
import bundlescope.webgpu.command.RenderCommand.SetStencilReference;
import bundlescope.webgpu.command.RenderCommand.SetVertexBuffer;
import bundlescope.webgpu.command.RenderCommand.SetViewport;
import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.descriptor.Color;
import bundlescope.webgpu.encoder.RenderState;
import bundlescope.webgpu.type.Limit;
import bundlescope.webgpu.type.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// All the state in force at an event of a render pass: what the checks' own tracker holds, and what bundles inherit.
/// Each value is the command that set it; a default has the origin of the pass.
public final class PassState {
    private final RenderState bound = new RenderState();
    private final Limits limits;
    private SetViewport viewport;
    private SetScissorRect scissor;
    private SetBlendConstant blendConstant;
    private SetStencilReference stencilReference;
    private @Nullable BeginOcclusionQuery query;
    private @Nullable SetImmediates lastImmediates;
    private @Nullable Integer clearedBy;

    public PassState(Command.RenderPass pass, Limits limits) {
        this.limits = limits;
        RenderTargets targets = pass.targets();
        viewport = new SetViewport(pass.origin(), 0, 0, targets.width(), targets.height(), 0, 1);
        scissor = new SetScissorRect(pass.origin(), 0, 0, targets.width(), targets.height());
        blendConstant = new SetBlendConstant(pass.origin(), Color.TRANSPARENT);
        stencilReference = new SetStencilReference(pass.origin(), 0);
    }

    /// The state after an event of a pass.
    public static PassState after(CapturedFrame frame, int index) {
        var last = (Event.OfPass) frame.events().get(index);
        var state = new PassState(last.pass(), frame.device().limits());
        frame.events().subList(last.begin(), index + 1).forEach(state::apply);
        return state;
    }

    public void apply(Event event) {
        if (event instanceof Event.BundleEnd end) {
            apply(end.run().call());
        } else if (event instanceof Event.InPass step) {
            apply(step.command());
        }
    }

    private void apply(RenderCommand command) {
        bound.apply(command);
        switch (command) {
            case SetViewport set -> viewport = set;
            case SetScissorRect set -> scissor = set;
            case SetBlendConstant set -> blendConstant = set;
            case SetStencilReference set -> stencilReference = set;
            case BeginOcclusionQuery begin -> query = begin;
            case EndOcclusionQuery _ -> query = null;
            case SetImmediates set -> lastImmediates = set;
            case ExecuteBundles call -> {
                clearedBy = call.origin();
                lastImmediates = null;
            }
            default -> {}
        }
    }

    public @Nullable SetPipeline pipeline() {
        return bound.pipeline();
    }

    /// The groups that are set, none of them null.
    public List<SetBindGroup> groups() {
        return IntStream.range(0, (int) limits.get(Limit.MAX_BIND_GROUPS))
                .mapToObj(bound::group)
                .filter(set -> set != null && set.group() != null)
                .toList();
    }

    /// The vertex buffers that are set, none of them null.
    public List<SetVertexBuffer> vertexBuffers() {
        return IntStream.range(0, (int) limits.get(Limit.MAX_VERTEX_BUFFERS))
                .mapToObj(bound::vertexBuffer)
                .filter(set -> set != null && set.buffer() != null)
                .toList();
    }

    public @Nullable SetIndexBuffer indexBuffer() {
        return bound.indexBuffer();
    }

    /// All immediates up to the last word that is set, with the origin of the latest call.
    public @Nullable SetImmediates immediates() {
        int words = Long.SIZE - Long.numberOfLeadingZeros(bound.immediateWords());
        return lastImmediates == null || words == 0
                ? null
                : new SetImmediates(lastImmediates.origin(), 0, bound.immediates(words * 4));
    }

    public SetViewport viewport() {
        return viewport;
    }

    public SetScissorRect scissor() {
        return scissor;
    }

    public SetBlendConstant blendConstant() {
        return blendConstant;
    }

    public SetStencilReference stencilReference() {
        return stencilReference;
    }

    public @Nullable BeginOcclusionQuery query() {
        return query;
    }

    /// The origin of the pass's last `executeBundles` so far.
    public @Nullable Integer clearedBy() {
        return clearedBy;
    }

    /// Commands that bring a new pass to this state.
    public List<RenderCommand> setup() {
        List<RenderCommand> commands = new ArrayList<>(List.of(viewport, scissor, blendConstant, stencilReference));
        commands.addAll(groups());
        commands.addAll(vertexBuffers());
        Optional.ofNullable(pipeline()).ifPresent(commands::add);
        Optional.ofNullable(indexBuffer()).ifPresent(commands::add);
        Optional.ofNullable(immediates()).ifPresent(commands::add);
        return commands;
    }
}
