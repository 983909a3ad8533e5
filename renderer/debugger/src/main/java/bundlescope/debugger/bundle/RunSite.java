package bundlescope.debugger.bundle;

import bundlescope.debugger.trace.BundleCall;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.trace.TracedBundle;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Address;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// A step that executes a bundle.
///
/// @param first the first time that it does
/// @param submitted whether that ever reached the queue
public record RunSite(Address first, int lastFrame, int times, boolean submitted) {
    static List<RunSite> allOf(Trace trace, TracedBundle bundle) {
        Map<Pointer, RunSite> sites = new LinkedHashMap<>();
        for (TracedBundle.Execution execution : bundle.executions()) {
            BundleCall call = execution.call();
            boolean ran = trace.wasSubmitted(call);
            sites.compute(
                    trace.pointerOf(call.origin()),
                    (_, site) -> site == null
                            ? new RunSite(trace.addressOf(call.origin()), call.frame(), 1, ran)
                            : new RunSite(site.first, call.frame(), site.times + 1, site.submitted || ran));
        }
        return List.copyOf(sites.values());
    }
}
