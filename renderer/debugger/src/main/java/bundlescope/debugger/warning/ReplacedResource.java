package bundlescope.debugger.warning;

import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.History;
import bundlescope.debugger.trace.Replacement;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.debugger.trace.Use;
import bundlescope.webgpu.core.GpuObject;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// A bundle runs after one of the ids that it was recorded with has gone to a newer object.
final class ReplacedResource {
    private record Stale(GpuObject object, Replacement replacement) {}

    private final Trace trace;
    /// The pipelines, groups and buffers of all bundles, once an id of one is found to have been used again.
    private final Set<GpuObject> recorded = new HashSet<>();

    private ReplacedResource(Trace trace) {
        this.trace = trace;
    }

    static void find(Trace trace, Findings findings) {
        var search = new ReplacedResource(trace);
        for (TracedBundle bundle : trace.bundles()) {
            search.named(bundle)
                    .or(() -> search.insideGroups(bundle))
                    .ifPresent(stale -> search.report(findings, bundle, stale));
        }
    }

    /// The first to be replaced of the objects that the bundle's commands name.
    private Optional<Stale> named(TracedBundle bundle) {
        return first(bundle, bundle.held(), stale -> !isScratchId(bundle, stale));
    }

    /// An id that serves one recording after another, in one frame or from one step, replaces nothing.
    private boolean isScratchId(TracedBundle bundle, Stale stale) {
        Replacement next = stale.replacement();
        if (recorded.isEmpty()) {
            trace.bundles().forEach(any -> any.held().forEach(recorded::add));
        }
        return recorded.contains(next.newer())
                && (next.frame() == bundle.frame()
                        || trace.pointerOf(stale.object().origin()).equals(trace.pointerOf(next.origin())));
    }

    /// Ids of what a group holds are often used again for other things, so the newer one must be filled in vain.
    private Optional<Stale> insideGroups(TracedBundle bundle) {
        return first(bundle, bundle.uses().stream().map(Use::resource), stale -> {
            History newer = trace.history(stale.replacement().newer());
            return trace.errors().isEmpty()
                    && stale.replacement().frame() > bundle.frame()
                    && newer.reads().isEmpty()
                    && !newer.writes().isEmpty();
        });
    }

    private Optional<Stale> first(TracedBundle bundle, Stream<GpuObject> objects, Predicate<Stale> counts) {
        return objects.<Stale>mapMulti((object, found) -> trace.replacementOf(object)
                        .filter(next ->
                                next.origin() > bundle.origin() && next.newer().getClass() == object.getClass())
                        .ifPresent(next -> found.accept(new Stale(object, next))))
                .filter(counts)
                .min(Comparator.comparingInt(stale -> stale.replacement().origin()));
    }

    private void report(Findings findings, TracedBundle bundle, Stale stale) {
        Replacement replacement = stale.replacement();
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
                                                stale.object().objectName().kind(),
                                                Words.frame(replacement.frame()),
                                                trace.idOf(stale.object()).orElseThrow()));
            }
        }
    }
}
