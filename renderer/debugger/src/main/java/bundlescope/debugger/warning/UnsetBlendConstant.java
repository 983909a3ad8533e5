package bundlescope.debugger.warning;

import bundlescope.debugger.trace.DrawState.PipelineDraw;
import bundlescope.debugger.trace.Trace;
import bundlescope.webgpu.command.RenderCommand;
import bundlescope.webgpu.command.RenderCommand.ExecuteBundles;
import bundlescope.webgpu.command.RenderCommand.SetBlendConstant;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;

/// A bundle blends with the constant before its pass has set one.
final class UnsetBlendConstant {
    private UnsetBlendConstant() {}

    static void find(Trace trace, Findings findings) {
        var runs = new PipelineRuns();
        Map<GpuRenderBundle, Optional<PipelineDraw>> readers = new IdentityHashMap<>();
        for (Trace.Pass pass : trace.passes()) {
            for (RenderCommand command : pass.command().commands().commands()) {
                if (command instanceof SetBlendConstant) {
                    break;
                }
                if (command instanceof ExecuteBundles execute) {
                    for (GpuRenderBundle bundle : execute.bundles()) {
                        readers.computeIfAbsent(
                                        bundle,
                                        _ -> runs.of(bundle).stream()
                                                .filter(draw -> Blending.readsConstant(draw.pipeline()))
                                                .findFirst())
                                .ifPresent(draw -> findings.add(
                                        execute.origin(),
                                        "Blended by",
                                        draw.draw().origin(),
                                        () ->
                                                "%s blends with the constant in %s, but this pass has not set it: it is [0, 0, 0, 0]."
                                                        .formatted(
                                                                trace.describe(bundle),
                                                                trace.describe(draw.pipeline()))));
                    }
                }
            }
        }
    }
}
