package bundlescope.debugger.warning;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.History;
import bundlescope.debugger.trace.Operation;
import bundlescope.debugger.trace.Span;
import bundlescope.debugger.trace.SpanMap;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.Upload;
import bundlescope.debugger.trace.Use;
import bundlescope.scene.Uses;
import bundlescope.webgpu.core.GpuObject;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// The writes of a resource, or of a part of it, end just as a bundle takes over drawing it.
final class UploadStopped {
    private static final Span WHOLE = new Span(0, Long.MAX_VALUE);

    private record Part(GpuObject resource, Span span) {}

    /// For each frame, the parts of one resource that direct draws read, and those that were written, with origins.
    private static final class Frames {
        final NavigableMap<Integer, SpanMap<Integer>> drawn = new TreeMap<>();
        final NavigableMap<Integer, SpanMap<Integer>> written = new TreeMap<>();
    }

    private final Trace trace;
    private final Map<GpuObject, Frames> resources = new HashMap<>();
    private final Map<Part, NavigableMap<Integer, Integer>> stoppedWrites = new HashMap<>();

    private UploadStopped(Trace trace) {
        this.trace = trace;
    }

    static void find(Trace trace, Findings findings) {
        var search = new UploadStopped(trace);
        search.gather();
        for (Operation work : trace.work()) {
            if (work.kind() == Operation.Kind.BUNDLE && !search.resources.isEmpty()) {
                work.uses().stream()
                        .filter(use -> search.resources.containsKey(use.resource()))
                        .forEach(use -> {
                            search.judge(findings, work, new Part(use.resource(), WHOLE));
                            search.judge(findings, work, new Part(use.resource(), use.span()));
                        });
            }
        }
    }

    /// Notes the reads and writes of each resource that a bundle holds, a direct draw reads, and a frame writes.
    private void gather() {
        Set<GpuObject> suspects = trace.histories().entrySet().stream()
                .filter(entry -> entry.getValue().writes().stream()
                        .anyMatch(write -> write.frame() >= 0 && write.writer() != History.Writer.PASS))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        Set<GpuObject> bundled = trace.bundles().stream()
                .flatMap(bundle -> bundle.uses().stream())
                .map(Use::resource)
                .filter(suspects::contains)
                .collect(Collectors.toSet());
        for (Operation work : trace.work()) {
            for (Use use : work.kind() == Operation.Kind.DRAW && work.frame() >= 0 ? work.uses() : List.<Use>of()) {
                if (bundled.contains(use.resource())) {
                    note(
                            resources.computeIfAbsent(use.resource(), _ -> new Frames()).drawn,
                            work.frame(),
                            use.span(),
                            use.origin());
                }
            }
        }
        for (Operation work : resources.isEmpty() ? List.<Operation>of() : trace.work()) {
            for (Use use : work.uses()) {
                if (use.role().writes()
                        && use.role() != Use.Role.ATTACHMENT
                        && resources.get(use.resource()) instanceof Frames frames) {
                    note(frames.written, work.frame(), use.span(), use.origin());
                }
            }
        }
        for (Upload upload : trace.uploads()) {
            if (resources.get(upload.resource()) instanceof Frames frames) {
                upload.spans().forEach(span -> note(frames.written, upload.frame(), span, upload.source()));
            }
        }
    }

    private static void note(Map<Integer, SpanMap<Integer>> frames, int frame, Span span, int origin) {
        frames.computeIfAbsent(frame, _ -> new SpanMap<>()).put(span, origin);
    }

    private void judge(Findings findings, Operation bundle, Part part) {
        var last = stoppedWrites.computeIfAbsent(part, this::writesWhileDirect).floorEntry(bundle.frame());
        if (last != null && last.getKey() < bundle.frame()) {
            findings.add(
                    bundle.origin(),
                    "Last written by",
                    last.getValue(),
                    () ->
                            "%s was written in each frame that drew it directly. Now a bundle draws it, and it keeps the contents of %s."
                                    .formatted(
                                            (part.span().equals(WHOLE) ? "" : "a part of ")
                                                    + trace.describe(part.resource()),
                                            Words.frame(last.getKey())));
        }
    }

    /// A write of the part for each frame that has one, if its writes go with its direct draws; else none.
    private NavigableMap<Integer, Integer> writesWhileDirect(Part part) {
        Frames frames = requireNonNull(resources.get(part.resource()));
        NavigableMap<Integer, Integer> drawn = touching(frames.drawn, part.span());
        NavigableMap<Integer, Integer> written = touching(frames.written, part.span());
        if (drawn.isEmpty() || !written.keySet().containsAll(drawn.keySet())) {
            return Collections.emptyNavigableMap();
        }
        int firstWithout = IntStream.iterate(drawn.firstKey(), frame -> frame + 1)
                .filter(frame -> !written.containsKey(frame))
                .findFirst()
                .orElseThrow();
        boolean onlyLessOften =
                !drawn.keySet().containsAll(written.tailMap(firstWithout, false).keySet());
        // One write in one frame is how any resource gets its contents, unless its data moves with the frame.
        boolean repeated = drawn.size() > 1 || namesTheFrame(requireNonNull(written.get(drawn.firstKey())));
        return repeated && !onlyLessOften ? written.tailMap(drawn.firstKey(), true) : Collections.emptyNavigableMap();
    }

    private static NavigableMap<Integer, Integer> touching(Map<Integer, SpanMap<Integer>> frames, Span span) {
        NavigableMap<Integer, Integer> origins = new TreeMap<>();
        frames.forEach((frame, parts) -> parts.lastIn(span).ifPresent(origin -> origins.put(frame, origin)));
        return origins;
    }

    private boolean namesTheFrame(int origin) {
        return trace.callOf(origin).stream()
                .flatMap(step -> Uses.of(step).expressions().stream())
                .anyMatch(use -> !use.at().key().endsWith("ffset")
                        && !Collections.disjoint(use.expression().names(), Set.of("frame", "time")));
    }
}
