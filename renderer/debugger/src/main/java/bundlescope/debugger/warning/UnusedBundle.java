package bundlescope.debugger.warning;

import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.BundleCall;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.scene.json.Pointer;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/// No submitted pass runs a bundle.
final class UnusedBundle {
    private UnusedBundle() {}

    static void find(Trace trace, Findings findings) {
        if (!trace.isWhole()) {
            return;
        }
        // A step that records for the frame after has made one bundle too many when the run ends.
        Set<Pointer> recordingAhead = new HashSet<>();
        for (TracedBundle bundle : trace.bundles()) {
            Pointer step = trace.pointerOf(bundle.origin());
            Optional<BundleCall> first = bundle.executions().stream()
                    .map(TracedBundle.Execution::call)
                    .filter(trace::wasSubmitted)
                    .findFirst();
            if (first.isPresent()) {
                if (first.get().frame() > bundle.frame()) {
                    recordingAhead.add(step);
                }
            } else if (bundle.frame() < trace.frames() - 1 || bundle.frame() < 0 || !recordingAhead.contains(step)) {
                findings.add(
                        bundle.origin(),
                        "Begun by",
                        bundle.encoder(),
                        () -> trace.describe(bundle.bundle())
                                + (bundle.executions().isEmpty()
                                        ? " is never executed in " + Words.frames(-1, trace.frames() - 1) + "."
                                        : " is executed only in passes that are never submitted."));
            }
        }
    }
}
