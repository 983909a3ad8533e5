package bundlescope.debugger.warning;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.trace.DrawState;
import bundlescope.debugger.trace.DrawState.PipelineDraw;
import bundlescope.debugger.trace.Trace;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.AnyDraw;
import bundlescope.webgpu.command.RenderCommand.ExecuteBundles;
import bundlescope.webgpu.command.RenderCommand.SetPipeline;
import bundlescope.webgpu.command.RenderCommands;
import bundlescope.webgpu.descriptor.DepthStencilState;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import bundlescope.webgpu.pipeline.GpuRenderPipeline;
import bundlescope.webgpu.type.CompareFunction;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A bundle's opaque draws pass the depth test over blended draws that are nearer, as those left no depth.
/// Draws that do not test depth are in painter's order, where any order may be meant.
final class OpaqueAfterBlended {
    private enum Kind {
        OPAQUE,
        SEE_THROUGH,
        OTHER
    }

    private final Trace trace;
    private final Findings findings;
    private final PipelineRuns runs = new PipelineRuns();
    private final Map<GpuRenderPipeline, Kind> kinds = new IdentityHashMap<>();
    private @Nullable AnyDraw blended;

    private OpaqueAfterBlended(Trace trace, Findings findings) {
        this.trace = trace;
        this.findings = findings;
    }

    static void find(Trace trace, Findings findings) {
        var search = new OpaqueAfterBlended(trace, findings);
        trace.passes().stream()
                .map(pass -> pass.command().commands())
                .filter(commands -> commands.bundleCalls() > 0)
                .forEach(search::walk);
    }

    private void walk(RenderCommands pass) {
        blended = null;
        GpuRenderPipeline pipeline = null;
        for (RenderCommand command : pass.commands()) {
            switch (command) {
                case SetPipeline set -> pipeline = set.pipeline();
                case AnyDraw draw
                when !DrawState.isIdle(draw) -> note(new PipelineDraw(draw, requireNonNull(pipeline)));
                case ExecuteBundles execute -> List.of(execute.bundles()).forEach(bundle -> run(bundle, execute));
                default -> {}
            }
        }
    }

    private void run(GpuRenderBundle bundle, ExecuteBundles execute) {
        for (PipelineDraw draw : runs.of(bundle)) {
            if (blended != null && kindOf(draw.pipeline()) == Kind.OPAQUE) {
                findings.add(
                        execute.origin(),
                        "Blended draw",
                        blended.origin(),
                        () ->
                                "The opaque draws of %s follow blended draws that wrote no depth, so they paint over those even from behind."
                                        .formatted(trace.describe(bundle)));
                return;
            }
            note(draw);
        }
    }

    private void note(PipelineDraw draw) {
        if (blended == null && kindOf(draw.pipeline()) == Kind.SEE_THROUGH) {
            blended = draw.draw();
        }
    }

    private Kind kindOf(GpuRenderPipeline pipeline) {
        return kinds.computeIfAbsent(pipeline, _ -> {
            if (Blending.blends(pipeline)) {
                return pipeline.writesDepth() ? Kind.OTHER : Kind.SEE_THROUGH;
            }
            DepthStencilState depth = pipeline.descriptor().depthStencil();
            boolean testsDepth =
                    depth != null && depth.depthCompare() != null && depth.depthCompare() != CompareFunction.ALWAYS;
            return testsDepth && Blending.covers(pipeline) ? Kind.OPAQUE : Kind.OTHER;
        });
    }
}
