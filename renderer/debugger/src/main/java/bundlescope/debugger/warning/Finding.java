package bundlescope.debugger.warning;

import bundlescope.scene.Warning;
import bundlescope.scene.run.Address;

/// A warning at one step, the first time that it shows there.
///
/// @param related the other step that it is about, such as the second write
/// @param relation what that step is, such as `Overwritten by`
public record Finding(WarningRule rule, Address at, String message, String relation, Address related) {
    public Warning toWarning() {
        return new Warning(at.frame(), at.at(), rule.id(), message);
    }
}
