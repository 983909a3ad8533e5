package bundlescope.debugger.warning;

import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.History;
import bundlescope.debugger.trace.Operation;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.Use;
import bundlescope.webgpu.core.GpuObject;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// The writes of a resource end just as a bundle takes over drawing it.
final class UploadStopped {
    /// One write in one frame is how any resource gets its contents.
    private static final int LEAST_DIRECT_FRAMES = 2;

    private UploadStopped() {}

    static void find(Trace trace, Findings findings) {
        Map<GpuObject, BitSet> writtenFrames = new HashMap<>();
        directFrames(trace).forEach((resource, direct) -> {
            BitSet written = framesOf(trace.history(resource).writes());
            if (direct.cardinality() >= LEAST_DIRECT_FRAMES && direct.stream().allMatch(written::get)) {
                writtenFrames.put(resource, written);
            }
        });
        for (Operation work : trace.work()) {
            if (work.kind() != Operation.Kind.BUNDLE || work.frame() < 0 || writtenFrames.isEmpty()) {
                continue;
            }
            for (Use use : work.uses()) {
                if (writtenFrames.get(use.resource()) instanceof BitSet written && !written.get(work.frame())) {
                    History.Write last = trace.history(use.resource()).writes().getLast();
                    if (last.frame() >= work.frame()) {
                        // It is still written, only less often.
                        writtenFrames.remove(use.resource());
                    } else {
                        findings.add(
                                work.origin(),
                                "Last written by",
                                last.origin(),
                                () ->
                                        "%s was written in each frame that drew it directly. Now a bundle draws it, and it keeps the contents of %s."
                                                .formatted(trace.describe(use.resource()), Words.frame(last.frame())));
                    }
                }
            }
        }
    }

    private static Map<GpuObject, BitSet> directFrames(Trace trace) {
        Map<GpuObject, BitSet> frames = new HashMap<>();
        for (Operation work : trace.work()) {
            if (work.kind() == Operation.Kind.DRAW && work.frame() >= 0) {
                work.uses()
                        .forEach(use -> frames.computeIfAbsent(use.resource(), _ -> new BitSet())
                                .set(work.frame()));
            }
        }
        return frames;
    }

    private static BitSet framesOf(List<History.Write> writes) {
        var frames = new BitSet();
        writes.stream()
                .filter(write -> write.frame() >= 0 && write.writer() != History.Writer.PASS)
                .forEach(write -> frames.set(write.frame()));
        return frames;
    }
}
