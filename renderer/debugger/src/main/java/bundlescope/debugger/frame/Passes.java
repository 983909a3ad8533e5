package bundlescope.debugger.frame;

import bundlescope.webgpu.command.Command;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.BeginOcclusionQuery;
import bundlescope.webgpu.command.RenderCommand.EndOcclusionQuery;
import bundlescope.webgpu.command.RenderCommand.ExecuteBundles;
import bundlescope.webgpu.command.RenderCommands;
import bundlescope.webgpu.command.RenderTargets;
import bundlescope.webgpu.command.RenderTargets.ColorTarget;
import bundlescope.webgpu.command.RenderTargets.DepthStencilTarget;
import bundlescope.webgpu.command.RenderTargets.Operations;
import bundlescope.webgpu.resource.GpuQuerySet;
import bundlescope.webgpu.type.LoadOp;
import bundlescope.webgpu.type.StoreOp;
import bundlescope.webgpu.usage.Access;
import bundlescope.webgpu.usage.ResourceUses;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// Makes render passes of the debugger's own from a scene's.
public final class Passes {
    private Passes() {}

    /// False for the commands that a rebuilt pass leaves out: it has its bundles' commands inline, and no queries of
    /// the scene's.
    public static boolean isPlain(RenderCommand command) {
        return !(command instanceof ExecuteBundles
                || command instanceof BeginOcclusionQuery
                || command instanceof EndOcclusionQuery);
    }

    /// A pass that draws to other targets with some of the original's commands.
    public static Command.RenderPass rebuilt(
            Command.RenderPass original,
            RenderTargets targets,
            @Nullable GpuQuerySet queries,
            List<RenderCommand> commands) {
        var textures = new ArrayList<>(targets.uses().textures());
        original.uses().textures().stream()
                .filter(use -> (use.access() & (Access.ATTACHMENT | Access.ATTACHMENT_READ)) == 0)
                .forEach(textures::add);
        return new Command.RenderPass(
                original.origin(),
                original.label(),
                targets,
                queries,
                null,
                RenderCommands.of(commands),
                new ResourceUses(original.uses().buffers(), textures));
    }

    /// The targets, with nothing discarded.
    static RenderTargets stored(RenderTargets targets) {
        return with(targets, load -> load);
    }

    /// The targets for going on where an earlier part of the pass stopped.
    public static RenderTargets resumed(RenderTargets targets) {
        return with(targets, _ -> LoadOp.LOAD);
    }

    private static RenderTargets with(RenderTargets targets, UnaryOperator<LoadOp> load) {
        List<@Nullable ColorTarget> colors = new ArrayList<>();
        for (ColorTarget color : targets.colors()) {
            colors.add(
                    color == null
                            ? null
                            : new ColorTarget(
                                    color.view(),
                                    color.depthSlice(),
                                    color.resolveTarget(),
                                    color.clearValue(),
                                    load.apply(color.loadOp()),
                                    StoreOp.STORE));
        }
        DepthStencilTarget old = targets.depthStencil();
        DepthStencilTarget depthStencil = old == null
                ? null
                : new DepthStencilTarget(
                        old.view(),
                        with(old.depth(), load),
                        old.depthClearValue(),
                        old.depthReadOnly(),
                        with(old.stencil(), load),
                        old.stencilClearValue(),
                        old.stencilReadOnly());
        return new RenderTargets(colors, depthStencil, targets.layout(), targets.width(), targets.height());
    }

    private static @Nullable Operations with(@Nullable Operations operations, UnaryOperator<LoadOp> load) {
        return operations == null ? null : new Operations(load.apply(operations.loadOp()), StoreOp.STORE);
    }
}
