package bundlescope.debugger.frame;

import bundlescope.scene.run.Address;
import org.jspecify.annotations.Nullable;

/// Where a scene writes the call behind an event.
///
/// @param call for a bundle's command, the `executeBundles` that ran it
/// @param listIndex the bundle's place in that call's list
public record Place(Address address, @Nullable Address call, int listIndex) {
    /// Whether an event at `place` is one that this asks for. Turns that this leaves empty, and a call that it leaves
    /// out, match any.
    boolean asksFor(Place place) {
        return matches(address, place.address)
                && (call == null || (place.call != null && listIndex == place.listIndex && matches(call, place.call)));
    }

    private static boolean matches(Address wanted, Address found) {
        return wanted.at().equals(found.at())
                && (wanted.turns().isEmpty() || wanted.turns().equals(found.turns()));
    }
}
