package bundlescope.debugger.warning;

import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.CommandKey;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.webgpu.descriptor.RenderBundleEncoderDescriptor;
import bundlescope.webgpu.type.TargetLayout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Bundles with the same formats and commands are finished in three frames in a row, or in the run's last two.
final class RecordedEveryFrame {
    private static final int LEAST_FRAMES = 3;

    private record Contents(
            TargetLayout layout, boolean depthReadOnly, boolean stencilReadOnly, List<CommandKey> commands) {
        static Contents of(TracedBundle traced) {
            RenderBundleEncoderDescriptor descriptor = traced.bundle().descriptor();
            return new Contents(
                    traced.bundle().layout(),
                    descriptor.depthReadOnly(),
                    descriptor.stencilReadOnly(),
                    CommandKey.allOf(traced));
        }
    }

    private RecordedEveryFrame() {}

    static void find(Trace trace, Findings findings) {
        Map<Contents, List<TracedBundle>> streaks = new LinkedHashMap<>();
        for (TracedBundle bundle : trace.bundles()) {
            if (bundle.frame() >= 0 && bundle.bundle().isValid()) {
                List<TracedBundle> streak = streaks.computeIfAbsent(Contents.of(bundle), _ -> new ArrayList<>());
                if (!streak.isEmpty() && streak.getLast().frame() < bundle.frame() - 1) {
                    judge(trace, findings, streak);
                    streak.clear();
                }
                streak.add(bundle);
            }
        }
        streaks.values().forEach(streak -> judge(trace, findings, streak));
    }

    private static void judge(Trace trace, Findings findings, List<TracedBundle> streak) {
        TracedBundle first = streak.getFirst();
        int lastFrame = streak.getLast().frame();
        int frames = lastFrame - first.frame() + 1;
        if (frames >= LEAST_FRAMES || (frames > 1 && lastFrame == trace.frames() - 1)) {
            for (TracedBundle bundle : streak) {
                findings.add(
                        bundle.origin(),
                        "Begun by",
                        bundle.encoder(),
                        () ->
                                "%s is recorded frame after frame with the same %s, which costs more than drawing directly."
                                        .formatted(
                                                trace.describe(first.bundle()),
                                                Words.count(first.commands().size(), "command")));
            }
        }
    }
}
