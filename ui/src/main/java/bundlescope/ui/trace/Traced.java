package bundlescope.ui.trace;

import bundlescope.debugger.bundle.BundleIndex;
import bundlescope.debugger.trace.Trace;
import bundlescope.debugger.warning.Finding;
import bundlescope.debugger.warning.WarningRule;
import java.util.List;

/// A trace with what is found in it. It is made off the FX thread, and then only read.
public record Traced(Trace trace, List<Finding> findings, BundleIndex bundles) {
    static Traced of(Trace trace) {
        return new Traced(trace, WarningRule.findAll(trace), new BundleIndex(trace));
    }
}
