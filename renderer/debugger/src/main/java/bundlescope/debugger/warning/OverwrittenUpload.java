package bundlescope.debugger.warning;

import bundlescope.debugger.trace.Operation;
import bundlescope.debugger.trace.Span;
import bundlescope.debugger.trace.SpanMap;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.Upload;
import bundlescope.debugger.trace.Use;
import bundlescope.webgpu.core.GpuObject;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// A command is encoded for the bytes of one upload, and runs with those of a later one.
///
/// It goes through uploads and reads in the order of their calls, and keeps the last of each for every part of every
/// resource. An upload is lost if it is replaced, with other bytes, while a read of it waits for its submit.
///
/// A bundle's reads are gone through twice: as encoded by `executeBundles`, and as recorded. Writing after a recording
/// is what bundles are for, so there a loss takes a second recorded draw, with both writes in one frame.
final class OverwrittenUpload {
    private record Loss(Upload first, Upload second, int submit) {}

    /// The last upload and the last encoded read of each part of one resource.
    private static final class Parts {
        final SpanMap<Upload> uploads = new SpanMap<>();
        final SpanMap<Operation> reads = new SpanMap<>();

        /// Where first contents were replaced. That is how many programs start, unless a later read in the same
        /// submit shows that two commands were meant to see two values.
        final SpanMap<Loss> doubts = new SpanMap<>();
    }

    private final Trace trace;
    private final List<Upload> uploads;
    private final Findings findings;
    private final Map<GpuObject, Parts> resources = new HashMap<>();

    private final boolean asRecorded;

    private OverwrittenUpload(Trace trace, List<Upload> uploads, Findings findings, boolean asRecorded) {
        this.trace = trace;
        this.uploads = uploads;
        this.findings = findings;
        this.asRecorded = asRecorded;
    }

    static void find(Trace trace, Findings findings) {
        List<Upload> uploads = trace.uploads().stream()
                .filter(upload -> trace.history(upload.resource()).isOverwritten())
                .toList();
        NavigableSet<Integer> times =
                new TreeSet<>(uploads.stream().map(Upload::origin).toList());
        Set<Integer> submits = trace.work().stream()
                .filter(work -> times.higher(work.origin()) instanceof Integer next && next < work.submit())
                .map(Operation::submit)
                .collect(Collectors.toSet());
        new OverwrittenUpload(trace, uploads, findings, false)
                .search(trace.work().stream().filter(work -> submits.contains(work.submit())));
        new OverwrittenUpload(trace, uploads, findings, true).search(recordedReads(trace, uploads));
    }

    /// Each use in a bundle of a resource that one frame writes twice, with the submit that first runs it.
    private static Stream<Operation> recordedReads(Trace trace, List<Upload> uploads) {
        Map<GpuObject, Integer> lastFrames = new HashMap<>();
        Set<GpuObject> rewritten = new HashSet<>();
        for (Upload upload : uploads) {
            if (Objects.equals(lastFrames.put(upload.resource(), upload.frame()), upload.frame())) {
                rewritten.add(upload.resource());
            }
        }
        Set<List<Use>> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        return trace.work().stream()
                .filter(work -> !rewritten.isEmpty() && work.kind() == Operation.Kind.BUNDLE && seen.add(work.uses()))
                .flatMap(work -> work.uses().stream()
                        .filter(use -> rewritten.contains(use.resource()))
                        .map(use ->
                                new Operation(work.kind(), use.origin(), work.submit(), work.frame(), List.of(use))));
    }

    private void search(Stream<Operation> reads) {
        Deque<Upload> waiting = new ArrayDeque<>(uploads);
        List<Operation> inOrder =
                reads.sorted(Comparator.comparingInt(Operation::origin)).toList();
        for (Operation work : inOrder) {
            while (!waiting.isEmpty() && waiting.getFirst().origin() < work.origin()) {
                upload(waiting.removeFirst());
            }
            encode(work);
        }
        if (!inOrder.isEmpty() && !asRecorded) {
            waiting.forEach(this::upload);
        }
    }

    private void encode(Operation work) {
        for (Use use : work.uses()) {
            if (use.role().reads() && resources.get(use.resource()) instanceof Parts parts) {
                parts.reads.put(use.span(), work);
                for (SpanMap.Part<Loss> doubt : parts.doubts.within(use.span())) {
                    if (doubt.value().submit() == work.submit()) {
                        report(doubt.value());
                    }
                }
            }
        }
    }

    private void upload(Upload second) {
        Parts parts = resources.computeIfAbsent(second.resource(), _ -> new Parts());
        for (Span span : second.spans()) {
            for (SpanMap.Part<Upload> replaced : parts.uploads.within(span)) {
                if (!wasRead(replaced.value(), second)) {
                    parts.reads.within(replaced.span()).forEach(read -> judge(parts, replaced.value(), read, second));
                }
            }
            parts.uploads.put(span, second);
        }
    }

    private void judge(Parts parts, Upload first, SpanMap.Part<Operation> read, Upload second) {
        Operation reader = read.value();
        if (reader.origin() < first.origin()
                || reader.submit() < second.origin()
                || first.agreesWith(second, read.span())) {
            return;
        }
        var loss = new Loss(first, second, reader.submit());
        boolean inOneFrame = first.frame() == second.frame();
        if (inOneFrame && !first.mapped() && !asRecorded) {
            report(loss);
        } else if (inOneFrame || !asRecorded) {
            parts.doubts.put(read.span(), loss);
        }
    }

    /// Whether a submit between the two read the resource, so that the first has served its purpose.
    private boolean wasRead(Upload first, Upload second) {
        Integer next = trace.history(first.resource()).reads().higherKey(first.origin());
        return next != null && next < second.origin();
    }

    private void report(Loss loss) {
        findings.add(
                loss.first().source(),
                "Overwritten by",
                loss.second().source(),
                () ->
                        "No command sees this write to %s. One that reads it is encoded, but a second write replaces it before the submit."
                                .formatted(trace.describe(loss.first().resource())));
    }
}
