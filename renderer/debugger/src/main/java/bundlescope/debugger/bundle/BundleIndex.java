package bundlescope.debugger.bundle;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.core.GpuObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/// The bundles of a trace by what they have to do with each other, and with the steps of the scene.
///
/// A bundle's *earlier self* is the one whose id it took. In a capture, where no id is used twice, it is the one of an
/// earlier frame with the same label that never runs again.
public final class BundleIndex {
    private final Trace trace;
    private final Map<TracedBundle, TracedBundle> earlier = new HashMap<>();
    private final List<List<TracedBundle>> lineages = new ArrayList<>();
    private final Map<Pointer, List<TracedBundle>> byStep = new HashMap<>();

    public BundleIndex(Trace trace) {
        this.trace = trace;
        Map<GpuObject, TracedBundle> byReplacer = new HashMap<>();
        Map<String, Deque<TracedBundle>> byLabel = new HashMap<>();
        Map<TracedBundle, List<TracedBundle>> lineageOf = new HashMap<>();
        for (TracedBundle bundle : trace.bundles()) {
            Deque<TracedBundle> namesakes =
                    byLabel.computeIfAbsent(bundle.bundle().label(), _ -> new ArrayDeque<>());
            TracedBundle self = byReplacer.get(bundle.bundle());
            if (self == null && !namesakes.isEmpty() && isOverBefore(namesakes.getFirst(), bundle)) {
                self = namesakes.removeFirst();
            }
            List<TracedBundle> lineage = self == null ? new ArrayList<>() : requireNonNull(lineageOf.get(self));
            if (self == null) {
                lineages.add(lineage);
            } else {
                earlier.put(bundle, self);
            }
            lineage.add(bundle);
            lineageOf.put(bundle, lineage);
            trace.replacementOf(bundle.bundle())
                    .ifPresentOrElse(
                            replacement -> byReplacer.put(replacement.newer(), bundle), () -> namesakes.add(bundle));
            fileBySteps(bundle);
        }
    }

    public Optional<TracedBundle> earlierSelf(TracedBundle bundle) {
        return Optional.ofNullable(earlier.get(bundle));
    }

    /// Each bundle that has no earlier self, followed by its later selves.
    public List<List<TracedBundle>> lineages() {
        return Collections.unmodifiableList(lineages);
    }

    /// The bundles that a step begins, records into, finishes or executes, in the order in which they were finished.
    public List<TracedBundle> ofStep(Pointer at) {
        return Collections.unmodifiableList(byStep.getOrDefault(at, List.of()));
    }

    private static boolean isOverBefore(TracedBundle older, TracedBundle newer) {
        return !older.bundle().label().isEmpty()
                && older.frame() < newer.frame()
                && !older.executions().isEmpty()
                && older.executions().getLast().call().origin() < newer.origin();
    }

    private void fileBySteps(TracedBundle bundle) {
        file(trace.pointerOf(bundle.encoder()), bundle);
        bundle.calls().forEach(call -> file(call.step().at(), bundle));
        bundle.executions()
                .forEach(execution -> file(trace.pointerOf(execution.call().origin()), bundle));
    }

    private void file(Pointer at, TracedBundle bundle) {
        List<TracedBundle> bundles = byStep.computeIfAbsent(at, _ -> new ArrayList<>(1));
        if (bundles.isEmpty() || bundles.getLast() != bundle) {
            bundles.add(bundle);
        }
    }
}
