package bundlescope.debugger.warning;

import static java.util.Objects.requireNonNull;

import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.History;
import bundlescope.debugger.trace.History.Write;
import bundlescope.debugger.trace.History.Writer;
import bundlescope.debugger.trace.Trace;
import bundlescope.scene.json.Pointer;
import bundlescope.webgpu.core.GpuObject;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.BufferUsage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/// The CPU writes a resource in consecutive frames, itself or through a staging copy, and nothing reads it.
final class UnreadUpload {
    /// A resource that was read once must go unread for this many frames, and for longer than it ever did before.
    private static final int LEAST_SILENCE = 3;

    private UnreadUpload() {}

    static void find(Trace trace, Findings findings) {
        Map<Pointer, List<Write>> inVain = new LinkedHashMap<>();
        Map<Pointer, GpuObject> firstTargets = new HashMap<>();
        Set<Pointer> useful = new HashSet<>();
        trace.histories().forEach((resource, history) -> {
            if (resource instanceof GpuBuffer buffer && (buffer.usage() & BufferUsage.MAP_READ) != 0) {
                return;
            }
            List<Write> uploads = history.writes().stream()
                    .filter(write -> write.frame() >= 0
                            && (write.writer() == Writer.UPLOAD || write.writer() == Writer.STAGED_COPY))
                    .toList();
            judge(trace, findings, resource, uploads);
            for (Write write : uploads) {
                Pointer step = trace.pointerOf(write.origin());
                if (history.reads().isEmpty()) {
                    inVain.computeIfAbsent(step, _ -> new ArrayList<>()).add(write);
                    firstTargets.putIfAbsent(step, resource);
                } else {
                    useful.add(step);
                }
            }
        });
        // One step may write another resource in each frame, and none of them is read.
        inVain.forEach((step, writes) -> {
            writes.sort(Comparator.comparingInt(Write::origin));
            if (!useful.contains(step) && longestStreak(writes) >= LEAST_SILENCE) {
                report(trace, findings, requireNonNull(firstTargets.get(step)), writes.getFirst(), "");
            }
        });
    }

    private static void judge(Trace trace, Findings findings, GpuObject resource, List<Write> uploads) {
        History history = trace.history(resource);
        boolean wasRead = !history.reads().isEmpty();
        int lastRead = wasRead ? history.reads().lastEntry().getValue() : -1;
        List<Write> unread =
                uploads.stream().filter(write -> write.frame() > lastRead).toList();
        if (longestStreak(unread) >= (wasRead ? Math.max(LEAST_SILENCE, longestGap(history) + 1) : 2)) {
            unread.forEach(write ->
                    report(trace, findings, resource, write, wasRead ? " after " + Words.frame(lastRead) : ""));
        }
    }

    private static void report(Trace trace, Findings findings, GpuObject resource, Write write, String since) {
        findings.add(
                write.origin(),
                "Made by",
                resource.origin(),
                () -> "%s is written frame after frame, but no submitted command reads it%s."
                        .formatted(trace.describe(resource), since));
    }

    private static int longestStreak(List<Write> writes) {
        int longest = 0;
        int streak = 0;
        int last = Integer.MIN_VALUE;
        for (Write write : writes) {
            if (write.frame() != last) {
                streak = write.frame() == last + 1 ? streak + 1 : 1;
                longest = Math.max(longest, streak);
                last = write.frame();
            }
        }
        return longest;
    }

    private static int longestGap(History history) {
        int longest = 0;
        int last = -1;
        for (int frame : history.reads().values()) {
            longest = Math.max(longest, frame - last - 1);
            last = frame;
        }
        return longest;
    }
}
