package bundlescope.debugger.warning;

import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;

/// A valid bundle holds no draw.
final class EmptyBundle {
    private EmptyBundle() {}

    static void find(Trace trace, Findings findings) {
        for (TracedBundle bundle : trace.bundles()) {
            boolean lostACall =
                    bundle.calls().stream().anyMatch(call -> !call.errors().isEmpty());
            if (bundle.bundle().isValid() && bundle.draws() == 0 && !lostACall) {
                findings.add(
                        bundle.origin(),
                        "Begun by",
                        bundle.encoder(),
                        () -> trace.describe(bundle.bundle())
                                + " has no draw, so running it only clears the pass's state.");
            }
        }
    }
}
