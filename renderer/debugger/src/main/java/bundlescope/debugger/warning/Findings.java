package bundlescope.debugger.warning;

import bundlescope.debugger.text.Words;
import bundlescope.debugger.trace.Trace;
import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Address;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/// Collects the findings of one rule: one for each step, and no more than can be read.
final class Findings {
    static final int MOST = 100;

    private final WarningRule rule;
    private final Trace trace;
    private final Map<Pointer, Finding> byStep = new LinkedHashMap<>();

    Findings(WarningRule rule, Trace trace) {
        this.rule = rule;
        this.trace = trace;
    }

    /// Whether a finding at that origin would be kept.
    boolean wants(int origin) {
        return byStep.size() < MOST && !byStep.containsKey(trace.pointerOf(origin));
    }

    void add(int origin, String relation, int related, Supplier<String> message) {
        if (wants(origin)) {
            Address at = trace.addressOf(origin);
            byStep.put(
                    at.at(),
                    new Finding(rule, at, Words.capitalized(message.get()), relation, trace.addressOf(related)));
        }
    }

    Collection<Finding> list() {
        return byStep.values();
    }
}
