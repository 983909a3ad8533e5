package bundlescope.debugger.warning;

import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.History;
import bundlescope.debugger.trace.History.Write;
import bundlescope.debugger.trace.History.Writer;
import bundlescope.debugger.trace.Trace;
import bundlescope.webgpu.resource.GpuBuffer;
import bundlescope.webgpu.type.BufferUsage;
import java.util.List;

/// The CPU writes a resource in consecutive frames, itself or through a staging copy, and nothing reads it.
final class UnreadUpload {
    /// A resource that was read once must go unread for this many frames, and for longer than it ever did before.
    private static final int LEAST_SILENCE = 3;

    private UnreadUpload() {}

    static void find(Trace trace, Findings findings) {
        trace.histories().forEach((resource, history) -> {
            if (resource instanceof GpuBuffer buffer && (buffer.usage() & BufferUsage.MAP_READ) != 0) {
                return;
            }
            int lastRead =
                    history.reads().isEmpty() ? -1 : history.reads().lastEntry().getValue();
            List<Write> unread = history.writes().stream()
                    .filter(write -> write.frame() > lastRead)
                    .filter(write -> write.writer() == Writer.UPLOAD || write.writer() == Writer.STAGED_COPY)
                    .toList();
            if (longestStreak(unread)
                    < (history.reads().isEmpty() ? 2 : Math.max(LEAST_SILENCE, longestGap(history) + 1))) {
                return;
            }
            String since = history.reads().isEmpty() ? "" : " after " + Words.frame(lastRead);
            for (Write write : unread) {
                findings.add(
                        write.origin(),
                        "Made by",
                        resource.origin(),
                        () -> "%s is written frame after frame, but no submitted command reads it%s."
                                .formatted(trace.describe(resource), since));
            }
        });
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
