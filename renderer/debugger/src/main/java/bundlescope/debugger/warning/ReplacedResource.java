package bundlescope.debugger.warning;

import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.Replacement;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.webgpu.core.GpuObject;
import java.util.HashSet;
import java.util.Set;

/// A bundle runs after one of the ids that it was recorded with has gone to a newer object.
final class ReplacedResource {
    private ReplacedResource() {}

    static void find(Trace trace, Findings findings) {
        Set<GpuObject> recorded = new HashSet<>();
        trace.bundles().forEach(bundle -> recorded.addAll(bundle.held()));
        for (TracedBundle bundle : trace.bundles()) {
            GpuObject stale = null;
            Replacement first = null;
            for (GpuObject held : bundle.held()) {
                Replacement replacement = trace.replacementOf(held).orElse(null);
                if (replacement != null
                        && replacement.origin() > bundle.origin()
                        && (first == null || replacement.origin() < first.origin())
                        && !(recorded.contains(replacement.newer()) && isScratchId(trace, bundle, held, replacement))) {
                    stale = held;
                    first = replacement;
                }
            }
            if (stale != null && first != null) {
                report(trace, findings, bundle, stale, first);
            }
        }
    }

    /// An id that serves one recording after another, in one frame or from one step, replaces nothing.
    private static boolean isScratchId(Trace trace, TracedBundle bundle, GpuObject held, Replacement replacement) {
        return replacement.frame() == bundle.frame()
                || trace.pointerOf(held.origin()).equals(trace.pointerOf(replacement.origin()));
    }

    private static void report(
            Trace trace, Findings findings, TracedBundle bundle, GpuObject stale, Replacement replacement) {
        for (TracedBundle.Execution execution : bundle.executions()) {
            if (execution.call().origin() > replacement.origin()) {
                findings.add(
                        execution.call().origin(),
                        "Replaced by",
                        replacement.origin(),
                        () ->
                                "%s still uses the %s that it was recorded with, but since %s the id %s names a newer one."
                                        .formatted(
                                                trace.describe(bundle.bundle()),
                                                stale.objectName().kind(),
                                                Words.frame(replacement.frame()),
                                                trace.idOf(stale).orElseThrow()));
            }
        }
    }
}
