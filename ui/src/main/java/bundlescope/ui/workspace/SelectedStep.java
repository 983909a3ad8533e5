package bundlescope.ui.workspace;

import bundlescope.scene.json.Pointer;
import bundlescope.scene.run.Address;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The selected step and, as far as it is known, which of the times that it ran.
///
/// @param at a step, or another part of the scene such as `/canvas`
/// @param frame the frame in which it ran or was executed, -1 for setup; null if the choice names no frame
/// @param loops the turn of each loop around it, from the outside in; empty if the choice names none
/// @param execution for a command of a bundle, what ran it
public record SelectedStep(
        Pointer at,
        @Nullable Integer frame,
        List<Integer> loops,
        @Nullable Execution execution) {
    /// An `executeBundles` call, the turns of the loops around it, and the bundle's index in its list.
    public record Execution(Pointer call, List<Integer> loops, int index) {}

    /// One time that a step ran.
    public static SelectedStep of(Address address) {
        return new SelectedStep(address.at(), address.frame(), address.turns(), null);
    }

    /// The step as it is written, with no particular run of it.
    public static SelectedStep of(Pointer at) {
        return new SelectedStep(at, null, List.of(), null);
    }
}
