package bundlescope.debugger.warning;

import bundlescope.debugger.trace.DrawState;
import bundlescope.debugger.trace.DrawState.PipelineDraw;
import bundlescope.webgpu.encoder.GpuRenderBundle;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/// The first draw after each change of pipeline in a bundle, worked out once however often the bundle runs.
final class PipelineRuns {
    private final Map<GpuRenderBundle, List<PipelineDraw>> byBundle = new IdentityHashMap<>();

    List<PipelineDraw> of(GpuRenderBundle bundle) {
        return byBundle.computeIfAbsent(bundle, _ -> {
            List<PipelineDraw> firsts = new ArrayList<>();
            for (PipelineDraw draw : DrawState.draws(bundle.commands().asList())) {
                if (!DrawState.isIdle(draw.draw())
                        && (firsts.isEmpty() || firsts.getLast().pipeline() != draw.pipeline())) {
                    firsts.add(draw);
                }
            }
            return firsts;
        });
    }
}
