package bundlescope.debugger.bundle;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Address;
import bundlescope.scene.run.Invocation;
import bundlescope.webgpu.core.GpuObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// The bundles of a trace by what they have to do with each other, and with the steps of the scene.
///
/// A bundle's *earlier self* is the one whose id it took. In a capture, where no id is used twice, it is the one of an
/// earlier frame with the same label that never runs again.
public final class BundleIndex {
    private final Trace trace;
    private final Map<TracedBundle, List<TracedBundle>> lineageOf = new HashMap<>();
    private final List<List<TracedBundle>> lineages = new ArrayList<>();
    private final Map<Pointer, List<TracedBundle>> byStep = new HashMap<>();

    public BundleIndex(Trace trace) {
        this.trace = trace;
        Map<GpuObject, TracedBundle> byReplacer = new HashMap<>();
        Map<String, Deque<TracedBundle>> byLabel = new HashMap<>();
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
            }
            lineage.add(bundle);
            lineageOf.put(bundle, lineage);
            trace.replacementOf(bundle.bundle())
                    .ifPresentOrElse(
                            replacement -> byReplacer.put(replacement.newer(), bundle), () -> namesakes.add(bundle));
            originsOf(bundle).forEach(origin -> file(trace.pointerOf(origin), bundle));
        }
    }

    /// The bundle among its earlier and later selves.
    public List<TracedBundle> lineageOf(TracedBundle bundle) {
        return Collections.unmodifiableList(requireNonNull(lineageOf.get(bundle)));
    }

    /// Each bundle that has no earlier self, followed by its later selves.
    public List<List<TracedBundle>> lineages() {
        return Collections.unmodifiableList(lineages);
    }

    /// The bundles that a step begins, records into, finishes or executes, in the order in which they were finished.
    public List<TracedBundle> ofStep(Pointer at) {
        return Collections.unmodifiableList(byStep.getOrDefault(at, List.of()));
    }

    /// The bundle that one run of a step is about. Where the address fits several, it is the newest in that frame.
    ///
    /// @param step with no turns, it stands for every turn of its loops
    public Optional<TracedBundle> find(Address step) {
        return newest(
                ofStep(step.at()).stream()
                        .filter(bundle ->
                                step.turns().isEmpty() || originsOf(bundle).anyMatch(origin -> isRunOf(step, origin))),
                step.frame());
    }

    /// The bundle at an index of the list that one run of an `executeBundles` was given.
    public Optional<TracedBundle> findExecuted(Address call, int index) {
        return newest(
                ofStep(call.at()).stream()
                        .filter(bundle -> bundle.executions().stream()
                                .anyMatch(run -> run.index() == index
                                        && isRunOf(call, run.call().origin()))),
                call.frame());
    }

    /// The place among a bundle's calls of one run of a step; negative if it made none of them.
    public int placeOf(TracedBundle bundle, Address step) {
        return IntStream.range(0, bundle.calls().size())
                .filter(place -> isRunOf(step, bundle.calls().get(place).origin()))
                .findFirst()
                .orElse(-1);
    }

    private boolean isRunOf(Address step, int origin) {
        return trace.pointerOf(origin).equals(step.at())
                && (step.turns().isEmpty() || trace.addressOf(origin).turns().equals(step.turns()));
    }

    private static Optional<TracedBundle> newest(Stream<TracedBundle> bundles, int frame) {
        return bundles.reduce((best, next) -> next.frame() > best.frame() && next.frame() <= frame ? next : best);
    }

    /// The calls that begin it, record into it, finish it and execute it.
    private static IntStream originsOf(TracedBundle bundle) {
        return IntStream.concat(
                IntStream.concat(
                        IntStream.of(bundle.encoder()), bundle.calls().stream().mapToInt(Invocation::origin)),
                bundle.executions().stream()
                        .mapToInt(execution -> execution.call().origin()));
    }

    private static boolean isOverBefore(TracedBundle older, TracedBundle newer) {
        return !older.bundle().label().isEmpty()
                && older.frame() < newer.frame()
                && !older.executions().isEmpty()
                && older.executions().getLast().call().origin() < newer.origin();
    }

    private void file(Pointer at, TracedBundle bundle) {
        List<TracedBundle> bundles = byStep.computeIfAbsent(at, _ -> new ArrayList<>(1));
        if (bundles.isEmpty() || bundles.getLast() != bundle) {
            bundles.add(bundle);
        }
    }
}
