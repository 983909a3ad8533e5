package bundlescope.debugger.trace;

import static java.util.Objects.requireNonNull;

import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.AnyDraw;
import bundlescope.webgpu.command.RenderCommand.Draw;
import bundlescope.webgpu.command.RenderCommand.DrawIndexed;
import bundlescope.webgpu.command.RenderCommand.DrawIndirect;
import bundlescope.webgpu.command.RenderCommand.SetPipeline;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import java.util.ArrayList;
import java.util.List;

/// Walks render commands with the state that is in force.
public final class DrawState {
    /// A draw with the pipeline that it runs.
    public record PipelineDraw(AnyDraw draw, GpuRenderPipeline pipeline) {}

    private DrawState() {}

    /// The draws among checked commands, but not those of the bundles that they execute.
    public static List<PipelineDraw> draws(List<RenderCommand> commands) {
        List<PipelineDraw> draws = new ArrayList<>();
        GpuRenderPipeline pipeline = null;
        for (RenderCommand command : commands) {
            if (command instanceof SetPipeline set) {
                pipeline = set.pipeline();
            } else if (command instanceof AnyDraw draw) {
                draws.add(new PipelineDraw(draw, requireNonNull(pipeline)));
            }
        }
        return draws;
    }

    /// Whether its counts alone show that it draws nothing.
    public static boolean isIdle(AnyDraw draw) {
        return switch (draw) {
            case Draw plain -> plain.vertexCount() == 0 || plain.instanceCount() == 0;
            case DrawIndexed indexed -> indexed.indexCount() == 0 || indexed.instanceCount() == 0;
            case DrawIndirect _ -> false;
        };
    }
}
