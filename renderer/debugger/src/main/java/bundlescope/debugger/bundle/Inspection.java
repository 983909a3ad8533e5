package bundlescope.debugger.bundle;

import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import java.util.List;
import java.util.Optional;

/// All that is said of one bundle.
///
/// @param lineage the bundle among its earlier and later selves
/// @param changes since its earlier self; none if it has no earlier self
public record Inspection(
        Trace trace,
        TracedBundle bundle,
        List<TracedBundle> lineage,
        BundleCounts counts,
        DebugGroups groups,
        List<RunSite> runs,
        List<Fit> fits,
        List<Holding> holdings,
        List<BundleDiff.Change> changes) {
    public static Inspection of(Trace trace, BundleIndex index, TracedBundle bundle) {
        List<TracedBundle> lineage = index.lineageOf(bundle);
        int place = lineage.indexOf(bundle);
        return new Inspection(
                trace,
                bundle,
                lineage,
                BundleCounts.of(bundle),
                new DebugGroups(bundle.commands()),
                RunSite.allOf(trace, bundle),
                Fit.allOf(trace, bundle),
                Holding.allOf(bundle),
                place == 0 ? List.of() : BundleDiff.between(lineage.get(place - 1), bundle));
    }

    /// Its earlier self for -1, and its later for 1.
    public Optional<TracedBundle> otherSelf(int direction) {
        int place = lineage.indexOf(bundle) + direction;
        return place >= 0 && place < lineage.size() ? Optional.of(lineage.get(place)) : Optional.empty();
    }

    /// The first execution that reached the queue in a frame or after it, or else the last before it.
    public Optional<TracedBundle.Execution> executionNear(int frame) {
        return bundle.executions().stream()
                .filter(execution -> trace.wasSubmitted(execution.call()))
                .reduce((best, next) -> best.call().frame() < frame
                                && next.call().frame() > best.call().frame()
                        ? next
                        : best);
    }
}
