package bundlescope.scene.run;

import bundlescope.scene.json.Pointer;
import java.util.List;

/// One execution of a call.
///
/// @param frame -1 for setup
/// @param turns the variable of each loop around the step, the outermost first
public record Address(int frame, Pointer at, List<Integer> turns) {}
