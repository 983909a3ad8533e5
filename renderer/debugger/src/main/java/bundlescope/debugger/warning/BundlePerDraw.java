package bundlescope.debugger.warning;

import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.Trace;
import bundlescope.webgpu.command.RenderCommand.ExecuteBundles;
import java.util.List;
import java.util.stream.Stream;

/// One pass runs hundreds of tiny bundles, in one call or in many.
final class BundlePerDraw {
    private static final int LEAST_BUNDLES = 200;
    private static final int MOST_DRAWS = 2;

    private BundlePerDraw() {}

    static void find(Trace trace, Findings findings) {
        for (Trace.Pass pass : trace.passes()) {
            List<ExecuteBundles> calls = pass.command().commands().asList().stream()
                    .filter(ExecuteBundles.class::isInstance)
                    .map(ExecuteBundles.class::cast)
                    .filter(call -> tinyBundles(call) > 0)
                    .toList();
            long tiny = calls.stream().mapToLong(BundlePerDraw::tinyBundles).sum();
            if (tiny >= LEAST_BUNDLES) {
                for (ExecuteBundles call : calls) {
                    findings.add(
                            call.origin(),
                            "In the pass",
                            pass.command().origin(),
                            () -> "The pass runs %s of a draw or two each, which saves little over drawing directly."
                                    .formatted(Words.count(tiny, "bundle")));
                }
            }
        }
    }

    private static long tinyBundles(ExecuteBundles call) {
        return Stream.of(call.bundles())
                .filter(bundle -> bundle.commands().draws() <= MOST_DRAWS)
                .count();
    }
}
